package io.github.pitestfl.report;

import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.List;

/** The few suspects that the short formats show. */
final class Shortlist {
  static final String PARTIAL_CAVEAT =
      "* Not every mutant there was run against every test that reaches it; fl.mode=full does that.";

  /** Below this share of the first suspect's score, a line only distracts from it. */
  private static final double NEGLIGIBLE = 0.02;

  private Shortlist() {}

  static List<Suspect> of(Findings findings, Ranking.Group group, int most) {
    List<Suspect> items = group.items();
    return items.stream()
        .limit(most)
        .filter(
            suspect ->
                suspect.score() >= NEGLIGIBLE * items.get(0).score()
                    || !findings.patches(suspect, group).isEmpty())
        .toList();
  }

  /** With the mark that {@link #PARTIAL_CAVEAT} explains. */
  static String share(Suspect suspect) {
    double score = suspect.score();
    String percent =
        score < 0.005 ? "<1%" : score >= 0.995 ? ">99%" : Math.round(score * 100) + "%";
    return suspect.complete() ? percent : percent + "*";
  }

  /** As in a table of results: "1." alone, and "1=" for each of those that tie first. */
  static String place(Suspect suspect, Ranking.Group group) {
    long ahead = group.items().stream().takeWhile(other -> other.rank() < suspect.rank()).count();
    return (ahead + 1) + (suspect.rank() > ahead + 1 ? "=" : ".");
  }
}
