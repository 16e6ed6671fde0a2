package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trace;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One group of failing tests, and the clues found for it so far. */
final class Inquiry {
  private final Index index;
  private final List<Integer> tests;
  private final Map<Integer, Map<Clue, Double>> values = new TreeMap<>();
  private final Map<Integer, Map<Clue, String>> reasons = new HashMap<>();

  Inquiry(Index index, List<Integer> tests) {
    this.index = index;
    this.tests = tests;
    for (int site = 0; site < index.evidence().sites().size(); site++) {
      if (spectrum(site).failing() > 0) {
        values.put(site, new EnumMap<>(Clue.class));
      }
    }
  }

  Index index() {
    return index;
  }

  List<Integer> tests() {
    return tests;
  }

  Set<Integer> sites() {
    return values.keySet();
  }

  Spectrum spectrum(int site) {
    return index.spectrum(site, tests);
  }

  List<Trace> traces() {
    return index.evidence().traces().stream().filter(t -> tests.contains(t.test())).toList();
  }

  /** Adds one failing test's part of a clue that is the mean over the group. */
  void addShare(int site, Clue clue, double value) {
    add(site, clue, value / tests.size());
  }

  void add(int site, Clue clue, double value) {
    Map<Clue, Double> clues = values.get(site);
    if (clues != null && value != 0) {
      clues.merge(clue, value, Double::sum);
    }
  }

  /** Gives every site the highest value that any site of its method has. */
  void addToMethods(Clue clue, Map<Integer, Double> bySite) {
    Map<String, Double> byMethod = new HashMap<>();
    bySite.forEach((site, value) -> byMethod.merge(methodOf(site), value, Math::max));
    sites().forEach(site -> add(site, clue, byMethod.getOrDefault(methodOf(site), 0.0)));
  }

  /** A key, or a constant's declaration, stands alone. */
  String methodOf(int id) {
    Site site = index.site(id);
    return site.method() == null ? String.valueOf(id) : site.className() + "#" + site.method();
  }

  void explain(int site, Clue clue, String reason) {
    reasons.computeIfAbsent(site, unused -> new EnumMap<>(Clue.class)).putIfAbsent(clue, reason);
  }

  Map<Clue, String> reasons(int site) {
    return reasons.getOrDefault(site, Map.of());
  }

  GroupClues clues() {
    return new GroupClues(tests, values);
  }
}
