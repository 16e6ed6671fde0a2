package io.github.pitestfl.rank;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** The published techniques, whose scores stand beside the combined one. */
final class Techniques {
  private final Map<String, IntToDoubleFunction> byName = new TreeMap<>();

  Techniques(Index index) {
    List<Integer> failing = index.evidence().explainedTests();
    byName.put("muse", new Muse(index));
    byName.put("metallaxis", new Metallaxis(index));
    byName.put("ochiai", site -> index.spectrum(site, failing).ochiai());
    byName.put("op2", site -> index.spectrum(site, failing).op2());
    byName.put("tarantula", site -> index.spectrum(site, failing).tarantula());
    byName.put("dstar", site -> index.spectrum(site, failing).dstar());
  }

  /** In the order of their names. */
  Map<String, Double> scores(int site) {
    Map<String, Double> scores = new TreeMap<>();
    byName.forEach((name, technique) -> scores.put(name, technique.applyAsDouble(site)));
    return Collections.unmodifiableMap(scores);
  }
}
