package io.github.pitestfl.localize;

import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.wp.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a failing test alone, on classes that record what the weakest precondition needs. */
final class Replays implements Replay {
  private static final long SPARE_STEPS = 10_000_000;
  private static final long SPARE_MILLIS = 5000;

  private final Lane lane;
  private final Baseline baseline;

  Replays(Lane lane, Baseline baseline) {
    this.lane = lane;
    this.baseline = baseline;
  }

  @Override
  public List<Object> run(int test, Map<String, byte[]> replacedClasses) {
    return runAll(List.of(test), replacedClasses).get(0);
  }

  @Override
  public List<List<Object>> runAll(List<Integer> tests, Map<String, byte[]> replacedClasses) {
    Map<String, byte[]> classes = new HashMap<>();
    replacedClasses.forEach((name, bytes) -> classes.put(name, Probes.withSteps(bytes)));
    boolean refused = lane.reload(classes, Define.Reload.PROJECT, Map.of()).isPresent();
    return tests.stream().map(test -> refused ? List.of() : recorded(baseline.test(test))).toList();
  }

  private List<Object> recorded(Baseline.Test test) {
    if (test.verdict() == Verdict.RAN_AWAY) {
      return List.of();
    }
    Attempt attempt =
        new Attempt(
            test.ref(), 10 * test.steps() + SPARE_STEPS, test.micros() / 100 + SPARE_MILLIS);
    Outcome outcome = lane.run(new Trial(Switch.NONE, List.of(attempt), Trial.Mode.TRACED)).get(0);
    return outcome.status == Outcome.Status.RAN_AWAY ? List.of() : outcome.recorded;
  }
}
