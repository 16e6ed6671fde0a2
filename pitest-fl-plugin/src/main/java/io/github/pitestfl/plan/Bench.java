package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Lane;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Runs jobs on one worker. After each batch it runs the tests that changed once more without a
 * mutant: if they no longer end as in the baseline, something other than the mutant is at work.
 */
final class Bench {

  private final Lane lane;
  private final Tests tests;
  private final ReadWriteLock sharedResources;
  private final boolean thorough;
  private final Set<Integer> provenCold;
  private Map<String, byte[]> classes = Map.of();

  /** The tests that have run their usual course in the current class loader. */
  private final Set<Integer> started = new HashSet<>();

  /** The same, in any loader so far. */
  private final Set<Integer> everStarted = new HashSet<>();

  /** Whether the next warm job needs a fresh class loader. */
  private boolean dirty = true;

  /**
   * @param sharedResources held for writing while a test must have the machine to itself
   * @param provenCold the tests known to end in a fresh class loader as they did in the suite
   * @param thorough whether a passing test is worth a new JVM
   */
  Bench(
      Lane lane,
      Tests tests,
      ReadWriteLock sharedResources,
      Set<Integer> provenCold,
      boolean thorough) {
    this.lane = lane;
    this.tests = tests;
    this.sharedResources = sharedResources;
    this.provenCold = provenCold;
    this.thorough = thorough;
  }

  /** Returns false if the JVM refuses the classes. */
  boolean load(Map<String, byte[]> woven) {
    boolean same = woven.equals(classes) && !dirty;
    boolean accepted =
        same || (dirty ? refresh(tests.needingJvm(), woven) : lane.redefine(woven).isEmpty());
    classes = woven;
    dirty = !accepted;
    return accepted;
  }

  /** Runs the first of the jobs, as many as there is time for, and returns how many. */
  int runWarm(List<Job> jobs, Deadline deadline) {
    List<Integer> all = jobs.stream().flatMap(job -> job.tests().stream()).distinct().toList();
    List<Trial> trials = jobs.stream().map(this::trial).toList();
    List<List<Outcome>> outcomes = locked(all, () -> lane.run(trials, deadline.millisLeft()));
    List<Map<Integer, Optional<Cell>>> results = new ArrayList<>();
    Set<Integer> doubted = new TreeSet<>();
    List<List<Integer>> falseStarts = new ArrayList<>();
    for (int nth = 0; nth < outcomes.size(); nth++) {
      results.add(judge(jobs.get(nth).tests(), outcomes.get(nth), false));
      falseStarts.add(falseStarts(results.get(nth), started));
      noteStarted(results.get(nth));
      doubted.addAll(toControl(results.get(nth)));
    }
    List<Integer> astray = control(doubted);
    if (astray.isEmpty()) {
      List<Job> again = new ArrayList<>();
      for (int nth = 0; nth < results.size(); nth++) {
        results.get(nth).keySet().removeAll(falseStarts.get(nth));
        jobs.get(nth).row().cells.putAll(results.get(nth));
        if (!falseStarts.get(nth).isEmpty()) {
          again.add(jobs.get(nth).keeping(falseStarts.get(nth)::contains));
        }
      }
      if (!again.isEmpty()) {
        runWarm(again, deadline);
      }
      return results.size();
    }
    astray.forEach(test -> diagnose(test, false));
    return runCarefully(jobs.subList(0, results.size()), deadline);
  }

  /** The tests that ran away before they had ever got through: a slow start may be to blame. */
  private List<Integer> falseStarts(Map<Integer, Optional<Cell>> result, Set<Integer> gotThrough) {
    return result.values().stream()
        .flatMap(Optional::stream)
        .filter(cell -> cell.verdict() == Verdict.RAN_AWAY && tests.isSteady(cell.test()))
        .map(Cell::test)
        .filter(test -> !gotThrough.contains(test))
        .toList();
  }

  private void noteStarted(Map<Integer, Optional<Cell>> result) {
    result.keySet().stream().filter(test -> !differs(result, test)).forEach(started::add);
    everStarted.addAll(started);
  }

  /** Each job starts from a state that a control has vouched for, so its result stands. */
  private int runCarefully(List<Job> jobs, Deadline deadline) {
    dirty = true;
    int done = 0;
    while (done < jobs.size() && (done == 0 || !deadline.hasPassed())) {
      Job job = jobs.get(done++).keeping(tests::isSteady);
      load(classes);
      Map<Integer, Optional<Cell>> result = run(job);
      List<Integer> astray = control(toControl(result));
      if (!astray.isEmpty()) {
        // An earlier job may have done damage that only these tests can see.
        refresh(job.tests(), classes);
        result = run(job);
        dirty = true;
      }
      job.row().cells.putAll(result);
    }
    return done;
  }

  /** In a class loader of its own, which is then thrown away. */
  void runCold(Job job, Map<String, byte[]> woven) {
    dirty = true;
    if (!refresh(job.tests(), woven, job.row().overlay, job.row().depth)) {
      job.row().refused = true;
      return;
    }
    Map<Integer, Optional<Cell>> result = run(job);
    List<Integer> falseStarts = falseStarts(result, everStarted);
    noteStarted(result);
    if (!falseStarts.isEmpty()) {
      refresh(falseStarts, Map.of(), Map.of(), job.row().depth);
      control(falseStarts).forEach(test -> diagnose(test, true));
      runCold(job.keeping(tests::isSteady), woven);
      return;
    }
    List<Integer> fixed =
        result.values().stream()
            .flatMap(Optional::stream)
            .filter(cell -> cell.change() == Change.FIXED)
            .map(Cell::test)
            .toList();
    // Where the mutant has left its mark on static state, only another loader can be the control.
    Set<Integer> doubted = new TreeSet<>(job.row().cold ? fixed : control(fixed));
    result.forEach(
        (test, cell) -> {
          if (cell.isPresent() && !tests.isExplained(test) && !provenCold.contains(test)) {
            doubted.add(test);
          }
        });
    if (!doubted.isEmpty()) {
      refresh(doubted, Map.of(), Map.of(), job.row().depth);
      List<Integer> astray = control(doubted);
      doubted.removeAll(astray);
      provenCold.addAll(doubted);
      astray.forEach(result::remove);
      astray.forEach(test -> diagnose(test, true));
      fixed.stream().filter(astray::contains).forEach(job.row().cells::remove);
    }
    job.row().cells.putAll(result);
    job.row().confirmed |= !fixed.isEmpty() && result.keySet().containsAll(fixed);
  }

  /** Finds what a test needs in order to end as in the baseline, or gives it up. */
  private void diagnose(int test, boolean cold) {
    dirty = true;
    BooleanSupplier cured =
        () -> refresh(List.of(test), classes) && control(List.of(test)).isEmpty();
    if (!cold && cured.getAsBoolean()) {
      return;
    }
    if (tests.isExplained(test)) {
      tests.unsteady().put(test, TestCase.Unsteady.FLAKY);
      return;
    }
    tests.exclusive().add(test);
    tests.allowMore(test);
    if (cured.getAsBoolean()
        || (thorough && tests.needingJvm().add(test) && cured.getAsBoolean())) {
      return;
    }
    tests.unsteady().put(test, TestCase.Unsteady.ORDER_DEPENDENT);
  }

  private boolean refresh(Collection<Integer> forTests, Map<String, byte[]> woven) {
    return refresh(forTests, woven, Map.of(), Define.Reload.PROJECT);
  }

  private boolean refresh(
      Collection<Integer> forTests,
      Map<String, byte[]> woven,
      Map<String, String> overlay,
      Define.Reload depth) {
    if (forTests.stream().anyMatch(tests.needingJvm()::contains) && !lane.isPristine()) {
      lane.restart();
    }
    started.clear();
    return lane.reload(woven, depth, overlay).isEmpty();
  }

  /** Failing tests always: damaged state could hide a fix from them. */
  private List<Integer> toControl(Map<Integer, Optional<Cell>> result) {
    return result.entrySet().stream()
        .filter(cell -> cell.getValue().isPresent() || tests.isExplained(cell.getKey()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the tests that end otherwise than in the baseline, with no mutant active. */
  private List<Integer> control(Collection<Integer> doubted) {
    List<Integer> steady = doubted.stream().filter(tests::isSteady).toList();
    if (steady.isEmpty()) {
      return List.of();
    }
    List<Attempt> attempts =
        steady.stream()
            .map(test -> started.contains(test) ? tests.attempt(test) : tests.firstAttempt(test))
            .toList();
    Trial trial = new Trial(Switch.NONE, attempts, Trial.Mode.USUAL);
    List<Outcome> outcomes = locked(steady, () -> lane.run(trial));
    byTest(steady, outcomes)
        .forEach(
            (test, outcome) -> {
              if (outcome.status != Outcome.Status.RAN_AWAY) {
                tests.allow(test, outcome);
              }
            });
    started.addAll(steady);
    everStarted.addAll(steady);
    Map<Integer, Optional<Cell>> asWarm = judge(steady, outcomes, false);
    Map<Integer, Optional<Cell>> asCold = judge(steady, outcomes, true);
    return steady.stream().filter(test -> differs(asCold, test) && differs(asWarm, test)).toList();
  }

  private static boolean differs(Map<Integer, Optional<Cell>> cells, int test) {
    return cells.getOrDefault(test, Optional.empty()).isPresent();
  }

  private Map<Integer, Optional<Cell>> run(Job job) {
    return judge(job.tests(), locked(job.tests(), () -> lane.run(trial(job))), job.isCold());
  }

  private Trial trial(Job job) {
    return new Trial(
        job.row().id,
        job.tests().stream().map(test -> tests.attempt(test, job.row())).toList(),
        job.mode());
  }

  private Map<Integer, Optional<Cell>> judge(
      List<Integer> run, List<Outcome> outcomes, boolean cold) {
    Map<Integer, Optional<Cell>> cells = new HashMap<>();
    byTest(run, outcomes)
        .forEach((test, outcome) -> cells.put(test, tests.judge.judge(test, outcome, cold)));
    return cells;
  }

  private Map<Integer, Outcome> byTest(List<Integer> run, List<Outcome> outcomes) {
    Map<String, Outcome> byAddress = new HashMap<>();
    outcomes.forEach(outcome -> byAddress.put(outcome.test.address, outcome));
    Map<Integer, Outcome> byTest = new HashMap<>();
    for (int test : run) {
      Outcome outcome = byAddress.get(tests.attempt(test).test.address);
      if (outcome != null) {
        byTest.put(test, outcome);
      }
    }
    return byTest;
  }

  private <T> T locked(Collection<Integer> run, Supplier<T> action) {
    Lock lock =
        run.stream().anyMatch(tests.exclusive()::contains)
            ? sharedResources.writeLock()
            : sharedResources.readLock();
    lock.lock();
    try {
      return action.get();
    } finally {
      lock.unlock();
    }
  }
}
