package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Clues from what the experiments did to the failing tests. */
final class MutationClues {
  private MutationClues() {}

  static void collect(Inquiry inquiry) {
    Map<String, Double> bestByMethod = new HashMap<>();
    for (int site : inquiry.sites()) {
      bestByMethod.merge(methodOf(inquiry, site), repairs(inquiry, site), Math::max);
      effects(inquiry, site);
    }
    for (int site : inquiry.sites()) {
      inquiry.add(
          site, Clue.REPAIR_NEARBY, bestByMethod.getOrDefault(methodOf(inquiry, site), 0.0));
    }
  }

  private static String methodOf(Inquiry inquiry, int id) {
    Site site = inquiry.index().site(id);
    return site.className() + "#" + site.method() + site.key();
  }

  private static double repairs(Inquiry inquiry, int site) {
    List<Repair> repairs = Repair.at(inquiry.index(), site, inquiry.tests());
    if (repairs.isEmpty()) {
      return 0;
    }
    Repair best = repairs.get(0);
    inquiry.add(site, Clue.REPAIR, best.quality());
    inquiry.explain(site, Clue.REPAIR, best.sentence());
    inquiry.add(site, Clue.FIXES, repairs.stream().mapToDouble(Repair::share).max().orElse(0));
    repairs.stream()
        .filter(Repair::isNatural)
        .findFirst()
        .ifPresent(natural -> inquiry.add(site, Clue.NATURAL_REPAIR, natural.quality()));
    return best.quality();
  }

  private static void effects(Inquiry inquiry, int site) {
    Map<Clue, Set<Integer>> moved = new EnumMap<>(Clue.class);
    for (Mutant mutant : inquiry.index().mutantsAt(site)) {
      for (Cell cell : mutant.changed()) {
        Clue clue = clueOf(mutant, cell.change());
        if (inquiry.tests().contains(cell.test())) {
          moved.computeIfAbsent(Clue.AFFECTS, unused -> new HashSet<>()).add(cell.test());
          moved.computeIfAbsent(clue, unused -> new HashSet<>()).add(cell.test());
          if (clue != Clue.AFFECTS) {
            inquiry.explain(site, clue, mutant.edit().description() + effectOf(cell.change()));
          }
        }
      }
    }
    moved.forEach((clue, tests) -> inquiry.addShare(site, clue, tests.size()));
  }

  private static Clue clueOf(Mutant mutant, Change change) {
    if (mutant.edit().isProgram()) {
      return change == Change.LATER || change == Change.CLOSER ? Clue.PROGRESS : Clue.AFFECTS;
    }
    if (change != Change.FIXED && change != Change.LATER) {
      return Clue.AFFECTS;
    }
    return mutant.edit().operator().equals("switch") ? Clue.SWITCH : Clue.ORIGIN;
  }

  private static String effectOf(Change change) {
    return switch (change) {
      case FIXED -> " makes a failing test pass";
      case LATER -> " gets a failing test past its assertion";
      default -> " brings a failing test nearer to the expected value";
    };
  }
}
