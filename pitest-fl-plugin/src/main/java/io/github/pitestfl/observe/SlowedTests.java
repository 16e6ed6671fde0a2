package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Thrown;
import io.github.pitestfl.runner.Suite;
import io.github.pitestfl.runner.Workers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Probes slow hot loops, so a test with a timeout of its own may fail only while it is observed.
 */
final class SlowedTests {
  /** Fewer steps than this take no time worth the name. */
  private static final long LEAST_STEPS = 100_000;

  /** One endless loop can time out in every class, and each check waits for that again. */
  private static final int MOST_IN_VAIN = 3;

  private SlowedTests() {}

  /** The tests that timed out in the suite, and pass when their class runs without probes. */
  static List<Integer> find(Baseline baseline, Workers workers, Duration timeout) {
    Map<String, List<Integer>> byClass =
        baseline.failing().stream()
            .filter(test -> mayBeSlowed(baseline.test(test)))
            .collect(
                Collectors.groupingBy(
                    test -> baseline.test(test).ref().className,
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Integer> slowed = new ArrayList<>();
    int inVain = 0;
    for (Map.Entry<String, List<Integer>> each : byClass.entrySet()) {
      Set<String> passed = new HashSet<>();
      Suite.runWithoutProbes(
          workers,
          each.getKey(),
          timeout,
          outcome -> {
            if (outcome.status == Outcome.Status.PASSED) {
              passed.add(outcome.test.address);
            }
          });
      List<Integer> found =
          each.getValue().stream()
              .filter(test -> passed.contains(baseline.test(test).ref().address))
              .toList();
      slowed.addAll(found);
      if (found.isEmpty() && ++inVain == MOST_IN_VAIN) {
        break;
      }
    }
    return slowed;
  }

  private static boolean mayBeSlowed(Baseline.Test test) {
    Thrown thrown = test.thrown();
    return test.verdict() == Verdict.FAILED
        && test.steps() >= LEAST_STEPS
        && thrown != null
        && Failure.isTimeout(thrown.type, thrown.message);
  }
}
