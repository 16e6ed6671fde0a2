package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Edit;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * A fixer, seen as an attempt to repair one group of failing tests.
 *
 * @param fixed how many of them it fixes
 * @param failing how many there are
 */
record Repair(Fixer fixer, int fixed, int failing) {
  private static final double WELL_VOUCHED = 20;

  private static final Comparator<Repair> BEST_FIRST =
      Comparator.comparingDouble(Repair::quality)
          .thenComparing(repair -> repair.fixer.mutant().confirmed())
          .thenComparingDouble(Repair::naturalness)
          .reversed()
          .thenComparingInt(repair -> repair.fixer.id());

  /** Those of the fixers that fix one of the tests, best first. */
  static List<Repair> among(List<Fixer> fixers, Set<Integer> tests) {
    return fixers.isEmpty()
        ? List.of()
        : fixers.stream()
            .map(fixer -> fixer.asRepairOf(tests))
            .filter(repair -> repair.fixed > 0)
            .sorted(BEST_FIRST)
            .toList();
  }

  Edit edit() {
    return fixer.mutant().edit();
  }

  /** 1 where it fixes every failing test and is known to break nothing. */
  double quality() {
    double share = (double) fixed / failing;
    // A test that was not run is no pass: the first few that do pass remove most of the doubt.
    double doubt = fixer.tried() >= fixer.reaching() ? 0 : 1.0 / (fixer.tried() + 1);
    return share * share / (1 + 2 * Math.min(fixer.broken(), 3) + doubt);
  }

  /** What it says about its site. Breaking nothing means little where few tests look. */
  double credit() {
    double vouched = Math.min(1, Math.log(2 + fixer.tried()) / Math.log(WELL_VOUCHED));
    return quality() * naturalness() * (1 + vouched) / 2;
  }

  /** Whether it puts in a statement of its own, rather than changing the code that is there. */
  boolean adds() {
    return edit().target() == Edit.Target.STATEMENT && !edit().to().isEmpty();
  }

  boolean mendsInPlace() {
    return fixer.isClean() && !adds() && naturalness() == 1;
  }

  boolean isNatural() {
    return naturalness() > 0.5;
  }

  private double naturalness() {
    return Naturalness.of(edit());
  }

  String sentence() {
    String fixes =
        edit().description() + " makes " + Phrases.failingTests(fixed, failing) + " pass";
    if (fixer.reaching() == 0) {
      return fixes + "; no passing test reaches it";
    }
    if (fixer.tried() == 0) {
      return fixes + "; no passing test was run on it";
    }
    return fixes
        + (fixer.broken() == 0 ? " and breaks " : " but breaks ")
        + Phrases.someOf(fixer.broken(), fixer.tried())
        + (fixer.tried() < fixer.reaching() ? " tried (" + fixer.reaching() + " reach it)" : "");
  }
}
