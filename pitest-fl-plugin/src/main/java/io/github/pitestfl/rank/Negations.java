package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Condition negation (Tani): the failing tests that a negated condition fixes, and their twins. */
final class Negations {
  private Negations() {}

  static List<Integer> fixedAt(Index index, int site) {
    return index.fixersAt(site).stream()
        .filter(fixer -> fixer.mutant().edit().operator().equals("negate-condition"))
        .flatMap(fixer -> fixer.fixes().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** The passing tests that take the same path as one of the failing ones. */
  static List<Integer> twins(Index index, int site, List<Integer> failing) {
    if (failing.isEmpty()) {
      return List.of();
    }
    List<TestCase> tests = index.evidence().tests();
    Set<Integer> paths = failing.stream().map(t -> tests.get(t).path()).collect(Collectors.toSet());
    return index.site(site).tests().stream()
        .filter(
            t -> tests.get(t).verdict() == Verdict.PASSED && paths.contains(tests.get(t).path()))
        .toList();
  }
}
