package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One group of failing tests, and the clues found for it so far. */
final class Inquiry {
  private final Index index;
  private final List<Integer> tests;
  private final Set<Integer> members;
  private final List<Spectrum> spectra = new ArrayList<>();
  private final Map<Integer, Map<Clue, Double>> values = new TreeMap<>();
  private final Map<Integer, Map<Clue, String>> reasons = new HashMap<>();

  Inquiry(Index index, List<Integer> tests) {
    this.index = index;
    this.tests = tests;
    this.members = Set.copyOf(tests);
    for (int site = 0; site < index.evidence().sites().size(); site++) {
      spectra.add(index.spectrum(site, tests));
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
    return spectra.get(site);
  }

  boolean isAbout(int test) {
    return members.contains(test);
  }

  /** The best first. */
  List<Repair> repairs(int site) {
    return Repair.among(index.fixersAt(site), members);
  }

  /** The quality of the best such repair at any of the sites; 0 where there is none. */
  double bestRepair(Collection<Integer> among, Predicate<Repair> wanted) {
    return among.stream()
        .flatMap(site -> repairs(site).stream())
        .filter(wanted)
        .mapToDouble(Repair::quality)
        .max()
        .orElse(0);
  }

  List<Trace> traces() {
    return index.evidence().traces().stream().filter(trace -> isAbout(trace.test())).toList();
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
