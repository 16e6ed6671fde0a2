package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Precondition;
import java.util.HashMap;
import java.util.Map;

/** Clues from the weakest preconditions of the failing tests. */
final class PreconditionClues {
  private PreconditionClues() {}

  static void collect(Inquiry inquiry) {
    Map<Integer, Precondition.Adjustment> adjustments = new HashMap<>();
    for (Precondition precondition : inquiry.index().evidence().preconditions()) {
      if (inquiry.isAbout(precondition.test())) {
        for (int site : precondition.suspects()) {
          inquiry.addShare(site, Clue.WP_SUSPECT, 1);
          inquiry.explain(site, Clue.WP_SUSPECT, precondition.explanation());
        }
        precondition.adjustments().forEach(each -> adjustments.putIfAbsent(each.site(), each));
      }
    }
    double byMutant = inquiry.bestRepair(inquiry.sites(), any -> true);
    adjustments.values().forEach(adjustment -> adjusted(inquiry, adjustment, byMutant));
  }

  /** No test was run on it, so it counts only as far as it goes beyond the best mutant anywhere. */
  private static void adjusted(
      Inquiry inquiry, Precondition.Adjustment adjustment, double byMutant) {
    int calls = adjustment.passingCalls();

    double gain = (calls + 1.0) / (calls + 2) - byMutant;
    if (gain > 0) {
      inquiry.add(adjustment.site(), Clue.WP_ADJUSTMENT, gain);
      inquiry.explain(
          adjustment.site(),
          Clue.WP_ADJUSTMENT,
          adjustment.description()
              + " would satisfy the weakest precondition"
              + (calls == 0
                  ? ""
                  : " and change no result of a passing test (" + calls + " checked)"));
    }
  }
}
