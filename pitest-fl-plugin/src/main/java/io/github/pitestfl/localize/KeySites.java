package io.github.pitestfl.localize;

import io.github.pitestfl.config.Configuration;
import io.github.pitestfl.config.Dependents;
import io.github.pitestfl.config.Keys;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.plan.ValueMutant;
import io.github.pitestfl.probe.KeyEvents;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Thrown;
import io.github.pitestfl.rank.Ranker;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins the configuration keys to a run: their sites follow those of the lines. */
final class KeySites {
  private final Observation observation;
  private final List<Site> lines;
  private final Keys keys;
  private final Map<String, BitSet> testsByMethod = new HashMap<>();

  KeySites(Configuration configuration, Observation observation) {
    this.observation = observation;
    this.lines = observation.lines().sites();
    this.keys = configuration.keys(dependents(), observation.program().classes());
  }

  /** Whether each experiment in a fresh class loader has a Spring context to start. */
  boolean startsContexts() {
    return observation.reach().byToken().entrySet().stream()
        .filter(token -> token.getKey().startsWith(KeyEvents.PREFIX + KeyEvents.USES))
        .anyMatch(
            token ->
                observation.solos().stream().map(Solo::test).anyMatch(token.getValue()::contains));
  }

  List<Site> linesAndKeys() {
    return Stream.concat(lines.stream(), keys.sites().stream()).toList();
  }

  /** None for a line. */
  List<ValueMutant> mutantsOf(int site) {
    return site < lines.size() || site >= lines.size() + keys.size()
        ? List.of()
        : keys.experiments(site - lines.size()).stream()
            .map(
                it ->
                    new ValueMutant(
                        it.edit(),
                        it.overlay(),
                        it.keptByLibrary() ? Define.Reload.EVERYTHING : Define.Reload.PROJECT))
            .toList();
  }

  Evidence withPatchesAndNotes(Evidence evidence) {
    if (keys.size() == 0 && keys.notes().isEmpty()) {
      return evidence;
    }
    List<Patch> patches =
        keys.patches(
            evidence, Ranker.repairs(evidence, Ranker.rank(evidence).items()), lines.size());
    return evidence
        .withPatches(Stream.concat(evidence.patches().stream(), patches.stream()).toList())
        .plusNotes(keys.notes());
  }

  private Dependents dependents() {
    Baseline baseline = observation.baseline();
    Map<Integer, Failure> failures = new TreeMap<>();
    for (Solo solo : observation.solos()) {
      Thrown thrown = baseline.test(solo.test()).thrown();
      if (thrown != null) {
        failures.put(solo.test(), Failures.of(observation.program().classes(), thrown));
      }
    }
    Map<String, BitSet> tokens = new TreeMap<>();
    observation
        .reach()
        .byToken()
        .forEach(
            (token, tests) -> {
              if (token.startsWith(KeyEvents.PREFIX)) {
                tests.forEach(tokens.computeIfAbsent(token, any -> new BitSet())::set);
              }
            });
    BitSet ran = new BitSet();
    IntStream.range(0, baseline.tests().size())
        .filter(test -> baseline.test(test).verdict() != Verdict.SKIPPED)
        .forEach(ran::set);

    return new Dependents(ran, failures, tokens, this::executing);
  }

  /** Worked out only where the project has a cache or a bean of its own. */
  private BitSet executing(String method) {
    if (testsByMethod.isEmpty()) {
      Map<Integer, BitSet> byBlock = new HashMap<>();
      List<Baseline.Test> tests = observation.baseline().tests();
      for (int test = 0; test < tests.size(); test++) {
        for (int block : tests.get(test).path().blocks().toArray()) {
          byBlock
              .computeIfAbsent(
                  block, id -> testsByMethod.computeIfAbsent(methodOf(id), any -> new BitSet()))
              .set(test);
        }
      }
    }
    return testsByMethod.getOrDefault(method, new BitSet());
  }

  private String methodOf(int id) {
    Block block = observation.program().block(id);
    return block.className().replace('/', '.') + "#" + block.methodName();
  }
}
