package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** How far the first suspect of a group can be trusted, in plain words. */
record Confidence(Level level, String sentence) {
  private static final double MOST_OF_THE_SUSPICION = 0.5;

  enum Level {
    STRONG,
    MODERATE,
    WEAK,
    TIED,
    NONE
  }

  static Confidence of(Evidence evidence, Ranking.Group group) {
    if (group.items().isEmpty()) {
      return new Confidence(
          Level.NONE, "No suspect: the failure comes before any project code runs.");
    }
    Suspect first = group.items().get(0);
    if (first.rank() > 1) {
      return new Confidence(
          Level.TIED,
          "Tied evidence: " + first.rank() + " places share first place, in no special order.");
    }
    List<Mutant> fixers =
        evidence.mutants().stream()
            .filter(mutant -> mutant.tests(Change.FIXED).stream().anyMatch(group.tests()::contains))
            .toList();
    if (fixers.stream().noneMatch(mutant -> mutant.site() == first.site())) {
      return new Confidence(
          Level.WEAK,
          "Weak evidence: no change that was tried at the first suspect makes a failing test pass.");
    }
    Stream<Mutant> patched =
        evidence.patches().stream()
            .filter(patch -> new HashSet<>(patch.fixes()).containsAll(group.tests()))
            .map(patch -> evidence.mutants().get(patch.mutant()));
    List<Integer> repaired =
        Stream.concat(patched, fixers.stream().filter(mutant -> repairs(evidence, mutant, group)))
            .map(Mutant::site)
            .distinct()
            .toList();
    if (!repaired.contains(first.site())) {
      return new Confidence(
          Level.MODERATE,
          "Some evidence: a change at the first suspect fixes a test, but none is known to make"
              + " every test pass.");
    }
    if (repaired.size() > 1) {
      return new Confidence(
          Level.MODERATE,
          "Some evidence: a change at the first suspect makes the tests pass, but so does one at "
              + Text.count(repaired.size() - 1, "other place")
              + ".");
    }
    if (first.score() < MOST_OF_THE_SUSPICION) {
      return new Confidence(
          Level.MODERATE,
          "Some evidence: a change at the first suspect makes the tests pass, but other clues"
              + " point elsewhere.");
    }
    return new Confidence(
        Level.STRONG,
        "Strong evidence: a change at the first suspect makes the tests pass and breaks none.");
  }

  private static boolean repairs(Evidence evidence, Mutant mutant, Ranking.Group group) {
    return mutant.edit().isProgram()
        && evidence.isComplete(mutant)
        && mutant.tests(Change.BROKE).isEmpty()
        && new HashSet<>(mutant.tests(Change.FIXED)).containsAll(group.tests());
  }
}
