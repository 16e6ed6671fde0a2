package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.Map;
import java.util.stream.Stream;

/** Clues from the code itself: its shape and its history. */
final class CodeClues {
  private static final Map<Trait, Clue> BY_TRAIT =
      Map.of(
          Trait.HANDS_ON, Clue.HANDS_ON,
          Trait.GENERATED, Clue.GENERATED,
          Trait.CHANGED, Clue.CHANGED);

  private CodeClues() {}

  static void collect(Inquiry inquiry) {
    for (int id : inquiry.sites()) {
      Site site = inquiry.index().site(id);
      BY_TRAIT.forEach((trait, clue) -> inquiry.add(id, clue, site.has(trait) ? 1 : 0));
      inquiry.add(
          id,
          Clue.WORK,
          Stream.of(Trait.CALLS, Trait.CALLS_TWICE, Trait.COMPUTES).filter(site::has).count()
              / 2.0);
      if (site.has(Trait.CHANGED)) {
        inquiry.explain(id, Clue.CHANGED, "it was just edited");
      }
    }
  }
}
