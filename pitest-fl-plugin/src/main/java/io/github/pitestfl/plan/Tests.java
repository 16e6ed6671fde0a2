package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Outcome;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * What the plan knows of each test: its limits, its cost, and whether its verdicts can be trusted.
 */
final class Tests {

  private static final long LEAST_STEPS_IF_FAILING = 3000;
  private static final long MOST_STEPS_IF_FAILING = 1_000_000;

  private static final long SPARE_MILLIS = 600;
  private static final long OVERHEAD_MICROS = 150;

  final Judge judge;

  private final Baseline baseline;
  private final Map<Integer, Solo> solos = new LinkedHashMap<>();
  private final Map<Integer, Failures.Sides> sides = new HashMap<>();
  private final Map<Integer, Attempt> attempts = new ConcurrentHashMap<>();
  private final Map<Integer, TestCase.Unsteady> unsteady = new ConcurrentHashMap<>();
  private final Set<Integer> exclusive = ConcurrentHashMap.newKeySet();
  private final Set<Integer> needingJvm = ConcurrentHashMap.newKeySet();

  /** The most that any one test needed, and so the most that a shared start-up can cost. */
  private long mostSteps;

  private long mostMillis;

  Tests(Observation observation) {
    baseline = observation.baseline();
    judge = new Judge(observation.program().classes(), observation.solos());
    for (Solo solo : observation.solos()) {
      solos.put(solo.test(), solo);
      Optional.ofNullable(solo.unsteady()).ifPresent(why -> unsteady.put(solo.test(), why));
      Optional.ofNullable(solo.cold().thrown)
          .ifPresent(thrown -> sides.put(solo.test(), Failures.sides(thrown)));
      if (solo.needsJvm()) {
        needingJvm.add(solo.test());
      }
    }
    IntStream.range(0, baseline.tests().size())
        .filter(test -> baseline.test(test).usesSharedResource())
        .forEach(exclusive::add);
    for (Baseline.Test test : baseline.tests()) {
      if (test.verdict() != Verdict.RAN_AWAY) {
        mostSteps = Math.max(mostSteps, test.steps());
        mostMillis = Math.max(mostMillis, (test.micros() + test.setUpMicros()) / 1000);
      }
    }
  }

  boolean isExplained(int test) {
    return solos.containsKey(test);
  }

  boolean isSlow(int test) {
    Solo solo = solos.get(test);
    return solo != null && solo.isSlow();
  }

  boolean passes(int test) {
    return baseline.test(test).verdict() == Verdict.PASSED;
  }

  /** The explained tests whose verdicts can be trusted. */
  List<Solo> steadySolos() {
    return solos.values().stream().filter(solo -> isSteady(solo.test())).toList();
  }

  boolean isSteady(int test) {
    return !unsteady.containsKey(test);
  }

  Map<Integer, TestCase.Unsteady> unsteady() {
    return unsteady;
  }

  Set<Integer> exclusive() {
    return exclusive;
  }

  Set<Integer> needingJvm() {
    return needingJvm;
  }

  String className(int test) {
    return baseline.test(test).ref().className;
  }

  long micros(int test) {
    Solo solo = solos.get(test);
    if (solo == null) {
      return baseline.test(test).micros() + OVERHEAD_MICROS;
    }
    Outcome last =
        solo.repeats().isEmpty() ? solo.warm() : solo.repeats().get(solo.repeats().size() - 1);
    return last.micros + last.setUpMicros + OVERHEAD_MICROS;
  }

  long micros(Collection<Integer> tests) {
    return tests.stream().mapToLong(this::micros).sum();
  }

  Attempt attempt(int test) {
    return attempts.computeIfAbsent(test, this::limits);
  }

  private Attempt limits(int index) {
    Baseline.Test test = baseline.test(index);
    Solo solo = solos.get(index);
    if (solo == null) {
      return test.attempt().briefly();
    }
    Outcome cold = solo.cold();
    if (cold.status == Outcome.Status.RAN_AWAY) {
      return new Attempt(test.ref(), cold.steps + spareSteps(test), SPARE_MILLIS);
    }
    return new Attempt(
        test.ref(),
        10 * cold.steps + spareSteps(test),
        SPARE_MILLIS + (cold.micros + cold.setUpMicros) / 200);
  }

  /** A failing test stops early. Once fixed, it may do as much as any other in its class. */
  private long spareSteps(Baseline.Test failing) {
    long most =
        baseline.tests().stream()
            .filter(
                test ->
                    test.verdict() == Verdict.PASSED
                        && test.ref().className.equals(failing.ref().className))
            .mapToLong(Baseline.Test::steps)
            .max()
            .orElse(MOST_STEPS_IF_FAILING);
    return Math.min(MOST_STEPS_IF_FAILING, LEAST_STEPS_IF_FAILING + 2 * most);
  }

  /** The limits for a test that may have to start what another test started for it in the suite. */
  Attempt firstAttempt(int test) {
    Attempt usual = attempt(test);
    return baseline.test(test).verdict() == Verdict.RAN_AWAY
        ? usual
        : usual.limitedTo(usual.maxSteps + 2 * mostSteps, usual.maxMillis + 2 * mostMillis);
  }

  /** Leaves room for what an unmutated run of the test turned out to need. */
  void allow(int test, Outcome needed) {
    Attempt old = attempt(test);
    long millis = (needed.micros + needed.setUpMicros) / 1000;
    attempts.put(
        test,
        old.limitedTo(
            Math.max(old.maxSteps, 2 * needed.steps), Math.max(old.maxMillis, 2 * millis)));
  }

  /** A test that ran away unmutated fills a cache that another test filled in the suite. */
  void allowMore(int test) {
    Attempt old = attempt(test);
    attempts.put(test, old.limitedTo(100 * old.maxSteps, 5 * old.maxMillis));
  }

  Attempt attempt(int test, Row row) {
    Solo solo = solos.get(test);
    if (row.edit.isProgram() || solo == null) {
      return attempt(test);
    }
    Failures.Sides values = sides.getOrDefault(test, new Failures.Sides(null, null));

    return attempt(test).correcting(values.actual(), values.expected());
  }
}
