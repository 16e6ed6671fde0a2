package io.github.pitestfl.rank;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One site's place in a ranking.
 *
 * @param rank how many sites score at least as high, so two that tie first both rank 2
 * @param score the combined score: this site's share of the suspicion in its group, from 0 to 1
 * @param scores each technique's score, by its lower-case name
 * @param complete whether every mutant of the site was run against every test that reaches it
 * @param bestMutant the mutant that comes nearest to a repair, if any fixes a test
 * @param negationFixes failing tests that pass when a whole condition on this line is negated
 * @param twins passing tests that take the same path as one of {@code negationFixes}
 * @param reasons why it ranks here, strongest first, each a plain sentence without a full stop
 */
public record Suspect(
    int rank,
    int site,
    double score,
    Map<String, Double> scores,
    boolean complete,
    @Nullable Integer bestMutant,
    List<Integer> negationFixes,
    List<Integer> twins,
    boolean wpSuspect,
    List<String> reasons) {

  Suspect scaled(double factor) {
    return new Suspect(
        rank,
        site,
        score * factor,
        scores,
        complete,
        bestMutant,
        negationFixes,
        twins,
        wpSuspect,
        reasons);
  }

  Suspect withRank(int value) {
    return new Suspect(
        value, site, score, scores, complete, bestMutant, negationFixes, twins, wpSuspect, reasons);
  }
}
