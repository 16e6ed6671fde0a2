package io.github.pitestfl.localize;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.source.Sources;
import io.github.pitestfl.wp.Preconditions;
import io.github.pitestfl.wp.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs tests again, on classes that record what the weakest precondition needs. */
final class Replays implements Replay {
  private static final long SPARE_STEPS = 10_000_000;
  private static final long SPARE_MILLIS = 5000;

  private final Lane lane;
  private final Baseline baseline;
  private final Set<Integer> tooSlow;

  private Replays(Lane lane, Baseline baseline, Set<Integer> tooSlow) {
    this.tooSlow = tooSlow;
    this.lane = lane;
    this.baseline = baseline;
  }

  static Evidence withPreconditions(
      Evidence evidence, Sources sources, Observation observation, Lane lane, boolean full) {
    Classes classes = observation.program().classes();
    Set<Integer> tooSlow =
        observation.solos().stream()
            .filter(solo -> !full && solo.isSlow())
            .map(Solo::test)
            .collect(Collectors.toSet());
    return evidence.withPreconditions(
        Preconditions.analyze(
            evidence,
            sources,
            name ->
                classes.codeNames().contains(name) || classes.testNames().contains(name)
                    ? classes.bytes(name)
                    : Optional.empty(),
            new Replays(lane, observation.baseline(), tooSlow)));
  }

  @Override
  public boolean isAffordable(int test) {
    return !tooSlow.contains(test);
  }

  @Override
  public List<List<Object>> runAll(List<Integer> tests, Map<String, byte[]> replacedClasses) {
    Map<String, byte[]> classes = new HashMap<>();
    replacedClasses.forEach((name, bytes) -> classes.put(name, Probes.withSteps(bytes)));
    boolean refused = lane.reload(classes, Define.Reload.PROJECT, Map.of()).isPresent();
    List<Attempt> attempts =
        tests.stream()
            .map(baseline::test)
            .filter(test -> !refused && test.verdict() != Verdict.RAN_AWAY)
            .map(Replays::attempt)
            .toList();
    // One trial, since the framework would discover a test class anew for each.
    Map<String, List<Object>> recorded = new HashMap<>();
    if (!attempts.isEmpty()) {
      lane.run(new Trial(Switch.NONE, attempts, Trial.Mode.TRACED)).stream()
          .filter(outcome -> outcome.status != Outcome.Status.RAN_AWAY)
          .forEach(outcome -> recorded.put(outcome.test.address, outcome.recorded));
    }
    return tests.stream()
        .map(test -> recorded.getOrDefault(baseline.test(test).ref().address, List.of()))
        .toList();
  }

  private static Attempt attempt(Baseline.Test test) {
    return new Attempt(
        test.ref(), 10 * test.steps() + SPARE_STEPS, test.micros() / 100 + SPARE_MILLIS);
  }
}
