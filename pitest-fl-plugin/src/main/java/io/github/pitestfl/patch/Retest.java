package io.github.pitestfl.patch;

import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.runner.Parallel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs tests on a compiled edit, in fresh class loaders.
 *
 * @param limits what each test was allowed on the mutants
 */
public record Retest(
    Observation observation,
    List<Lane> lanes,
    Function<Integer, Attempt> limits,
    Deadline deadline) {

  /** Less work than this is done before another worker has loaded the classes. */
  private static final long MICROS_WORTH_A_LANE = 300_000;

  /** A fresh loader also pays for loading classes and filling caches. */
  private static final int SLACK = 10;

  /** Whether all of the tests pass. The failing ones run first, since most edits end there. */
  boolean passes(Map<String, byte[]> compiled, List<Integer> failing, Collection<Integer> passing)
      throws NoPatch {
    if (micros(passing) / lanes.size() > 1000 * deadline.millisLeft()) {
      throw NoPatch.outOfTime();
    }
    Map<String, byte[]> classes = new HashMap<>();
    compiled.forEach((name, bytes) -> classes.put(name, Probes.withSteps(bytes)));
    Lane first = lanes.get(0);
    if (observation.solos().stream().anyMatch(s -> s.needsJvm() && failing.contains(s.test()))) {
      load(first, Map.of());
      first.restart();
    }
    if (!load(first, classes)) {
      return false;
    }
    Optional<Integer> objector = firstFailure(first, failing);
    if (objector.isEmpty()) {
      objector = shareOut(classes, passing);
    }
    if (objector.isEmpty() || isToBlame(objector.get())) {
      return objector.isEmpty();
    }
    // The test needs a JVM's own class loader, or the tests before it.
    first.restart();
    List<Integer> all = Stream.concat(failing.stream(), passing.stream()).sorted().toList();
    if (!load(first, classes) || runInTurn(first, byClass(all)).isPresent()) {
      String id = test(objector.get()).id();
      throw new NoPatch(id + " covers it, and that test fails outside the suite's own run");
    }
    return true;
  }

  /** Whether the edit, and not the fresh loader, is why a test does not pass. */
  private boolean isToBlame(int test) {
    return test(test).verdict().isFailure()
        || (load(lanes.get(0), Map.of()) && firstFailure(lanes.get(0), List.of(test)).isEmpty());
  }

  /** The first lane has the classes already. Returns a test that does not pass. */
  private Optional<Integer> shareOut(Map<String, byte[]> classes, Collection<Integer> tests)
      throws NoPatch {
    Queue<List<Integer>> waiting = new ConcurrentLinkedQueue<>();
    List<List<Integer>> exclusive = new ArrayList<>();
    for (List<Integer> ofClass : byClass(tests)) {
      boolean shares = ofClass.stream().anyMatch(test -> test(test).usesSharedResource());
      (shares ? exclusive : waiting).add(ofClass);
    }
    int wanted = (int) Math.min(waiting.size(), micros(tests) / MICROS_WORTH_A_LANE);
    List<Lane> used = lanes.subList(0, Math.max(1, Math.min(wanted, lanes.size())));
    Set<Integer> failed = ConcurrentHashMap.newKeySet();
    Parallel.map(
        used,
        lane -> {
          boolean ready = used.indexOf(lane) == 0 || load(lane, classes);
          while (ready && failed.isEmpty() && !deadline.hasPassed()) {
            List<Integer> next = waiting.poll();
            ready = next != null;
            if (next != null) {
              firstFailure(lane, next).ifPresent(failed::add);
            }
          }
          return lane;
        });
    // Anything that is still waiting ends in a timeout below, and never counts as passed.
    exclusive.addAll(waiting);
    return failed.isEmpty() ? runInTurn(used.get(0), exclusive) : failed.stream().findFirst();
  }

  private Optional<Integer> runInTurn(Lane lane, Collection<List<Integer>> batches) throws NoPatch {
    for (List<Integer> batch : batches) {
      if (deadline.hasPassed()) {
        throw NoPatch.outOfTime();
      }
      Optional<Integer> failed = firstFailure(lane, batch);
      if (failed.isPresent()) {
        return failed;
      }
    }
    return Optional.empty();
  }

  /** A test that is skipped, or has no outcome, has not passed. */
  private Optional<Integer> firstFailure(Lane lane, List<Integer> tests) {
    List<Attempt> attempts =
        tests.stream()
            .map(limits)
            .map(each -> each.limitedTo(SLACK * each.maxSteps, SLACK * each.maxMillis))
            .toList();
    Map<String, Outcome.Status> ended = new HashMap<>();
    lane.run(new Trial(Switch.NONE, attempts, Trial.Mode.UNTIL_FAILURE))
        .forEach(outcome -> ended.put(outcome.test.address, outcome.status));
    Function<Integer, String> address = test -> limits.apply(test).test.address;
    List<Integer> others =
        tests.stream()
            .filter(test -> ended.get(address.apply(test)) != Outcome.Status.PASSED)
            .toList();
    return others.stream()
        .filter(test -> ended.containsKey(address.apply(test)))
        .findFirst()
        .or(() -> others.stream().findFirst());
  }

  private static boolean load(Lane lane, Map<String, byte[]> classes) {
    return lane.reload(classes, Define.Reload.PROJECT, Map.of()).isEmpty();
  }

  /** In the order of the suite. */
  private Collection<List<Integer>> byClass(Collection<Integer> tests) {
    return tests.stream()
        .sorted()
        .collect(
            Collectors.groupingBy(
                test -> test(test).ref().className, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private Baseline.Test test(int index) {
    return observation.baseline().test(index);
  }

  private long micros(Collection<Integer> tests) {
    return tests.stream().mapToLong(test -> test(test).micros()).sum();
  }
}
