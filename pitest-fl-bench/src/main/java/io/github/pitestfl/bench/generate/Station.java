package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.VariantCompiler;
import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Lane;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One thread's compiler and worker JVM. */
record Station(VariantCompiler compiler, Lane lane) {
  private static final int SCOUTS = 4;
  private static final int WORTH_SCOUTING = 32;

  /**
   * Runs the tests on those classes, by internal name, in a fresh class loader, so that no variant
   * leaves anything to the next.
   *
   * @param scout whether to try a few tests first, and spare the others if one of these runs away
   */
  List<Outcome> run(Map<String, byte[]> classes, List<Baseline.Test> tests, boolean scout) {
    if (tests.isEmpty()) {
      return List.of();
    }
    Map<String, byte[]> budgeted = new HashMap<>(classes);
    budgeted.replaceAll((name, bytes) -> Probes.withSteps(bytes));
    Optional<String> refusal = lane.reload(budgeted, Define.Reload.PROJECT, Map.of());
    if (refusal.isPresent()) {
      return List.of(Outcome.ranAway(tests.get(0).ref(), "could not start: " + refusal.get()));
    }
    List<Attempt> rest =
        tests.stream().map(Baseline.Test::attempt).collect(Collectors.toCollection(ArrayList::new));
    List<Attempt> scouts = new ArrayList<>();
    for (int nth = SCOUTS; nth > 0 && scout && tests.size() > WORTH_SCOUTING; nth--) {
      scouts.add(rest.remove(nth * tests.size() / SCOUTS - 1));
    }
    List<Outcome> outcomes = new ArrayList<>();
    for (List<Attempt> attempts : List.of(scouts, rest)) {
      if (!attempts.isEmpty()
          && outcomes.stream().noneMatch(outcome -> outcome.status == Outcome.Status.RAN_AWAY)) {
        outcomes.addAll(lane.run(new Trial(Switch.NONE, attempts, Trial.Mode.UNTIL_RUNAWAY)));
      }
    }
    return outcomes;
  }
}
