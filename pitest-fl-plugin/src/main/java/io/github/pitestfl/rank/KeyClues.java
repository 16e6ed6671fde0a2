package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.List;

/** Clues that only a configuration key can have. */
final class KeyClues {
  private KeyClues() {}

  static void collect(Inquiry inquiry) {
    double best = inquiry.bestRepair(inquiry.sites(), Repair::isNatural);
    for (int id : inquiry.sites()) {
      Site site = inquiry.index().site(id);
      if (site.kind() != Site.Kind.KEY) {
        continue;
      }
      inquiry.add(id, Clue.KEY_REPAIR, inquiry.bestRepair(List.of(id), Repair::isNatural));
      inquiry.add(id, Clue.KEY, 1);
      inquiry.add(id, Clue.KEY_IN_USED_FIELD, site.has(Trait.IN_USED_FIELD) ? 1 : 0);
      if (site.has(Trait.IN_FAILURE)) {
        inquiry.add(id, Clue.KEY_IN_FAILURE, 1);
        inquiry.explain(
            id,
            Clue.KEY_IN_FAILURE,
            (site.has(Trait.UNDEFINED) ? "its name" : "its value") + " shows in the failure");
      }
      if (site.has(Trait.IN_FAILURE) && site.has(Trait.GUARDED)) {

        inquiry.add(id, Clue.GUARDED_KEY_IN_FAILURE, 1 - best);
        inquiry.explain(
            id,
            Clue.GUARDED_KEY_IN_FAILURE,
            "`" + site.key() + "` shows in the failure; for safety, no other value was tried");
      }
      if (site.has(Trait.UNDEFINED)) {
        inquiry.add(id, Clue.KEY_MISSPELT, site.line() > 0 ? 1 : 0);
        inquiry.explain(
            id,
            Clue.KEY_MISSPELT,
            "`"
                + site.key()
                + "` is asked for and not defined"
                + (site.line() > 0 ? "; this is the nearest spelling" : ""));
      }
    }
  }
}
