package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A mutant, seen as an attempt to repair one group of failing tests.
 *
 * @param id the mutant's index
 * @param tried the passing tests that were run on it
 * @param reaching the passing tests that reach it
 */
record Repair(int id, Mutant mutant, int fixed, int failing, int broken, int tried, int reaching) {
  private static final double WELL_VOUCHED = 20;

  static final Comparator<Repair> BEST_FIRST =
      Comparator.comparingDouble(Repair::quality)
          .thenComparing(repair -> repair.mutant.confirmed())
          .thenComparingDouble(repair -> Naturalness.of(repair.mutant.edit()))
          .reversed()
          .thenComparingInt(Repair::id);

  /** The program mutants of a site that fix one of the tests, best first. */
  static List<Repair> at(Index index, int site, List<Integer> tests) {
    List<Repair> repairs = new ArrayList<>();
    Evidence evidence = index.evidence();
    for (int id : index.mutantIdsAt(site)) {
      Mutant mutant = evidence.mutants().get(id);
      int fixed = (int) mutant.tests(Change.FIXED).stream().filter(tests::contains).count();
      if (fixed > 0 && mutant.edit().isProgram()) {
        int broken = mutant.tests(Change.BROKE).size();
        int tried = broken + index.countPassing(mutant.unchanged());
        int reaching = index.countPassing(evidence.testsReaching(mutant));
        repairs.add(new Repair(id, mutant, fixed, tests.size(), broken, tried, reaching));
      }
    }
    repairs.sort(BEST_FIRST);
    return repairs;
  }

  double share() {
    return (double) fixed / failing;
  }

  /** 1 where it fixes every failing test and is known to break nothing. */
  double quality() {
    // A test that was not run is no pass: the first few that do pass remove most of the doubt.
    double doubt = tried >= reaching ? 0 : 1.0 / (tried + 1);
    return share() * share() / (1 + 2 * Math.min(broken, 3) + doubt);
  }

  /** What it says about its site. Breaking nothing means little where few tests look. */
  double credit() {
    double vouched = Math.min(1, Math.log(2 + tried) / Math.log(WELL_VOUCHED));
    return quality() * Naturalness.of(mutant.edit()) * (1 + vouched) / 2;
  }

  boolean isClean() {
    return broken == 0 && (tried > 0 || reaching == 0);
  }

  /** Whether it puts in a statement of its own, rather than changing the code that is there. */
  boolean adds() {
    return mutant.edit().target() == Edit.Target.STATEMENT && !mutant.edit().to().isEmpty();
  }

  boolean mendsInPlace() {
    return isClean() && !adds() && Naturalness.of(mutant.edit()) == 1;
  }

  boolean isNatural() {
    return Naturalness.of(mutant.edit()) > 0.5;
  }

  String sentence() {
    String fixes =
        mutant.edit().description() + " makes " + Phrases.failingTests(fixed, failing) + " pass";
    if (reaching == 0) {
      return fixes + "; no passing test reaches it";
    }
    if (tried == 0) {
      return fixes + "; no passing test was run on it";
    }
    return fixes
        + (broken == 0 ? " and breaks " : " but breaks ")
        + Phrases.someOf(broken, tried)
        + (tried < reaching ? " tried (" + reaching + " reach it)" : "");
  }
}
