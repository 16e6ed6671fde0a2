package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Clues from what the experiments did to the failing tests. */
final class MutationClues {
  private MutationClues() {}

  static void collect(Inquiry inquiry) {
    Map<Integer, List<Repair>> bySite = new HashMap<>();
    Map<String, Double> mended = new HashMap<>();
    for (int site : inquiry.sites()) {
      bySite.put(site, inquiry.repairs(site));
    }
    bySite.forEach(
        (site, repairs) ->
            repairs.stream()
                .filter(Repair::mendsInPlace)
                .forEach(
                    repair -> mended.merge(inquiry.methodOf(site), repair.quality(), Math::max)));
    Map<Integer, Double> quality = new HashMap<>();
    bySite.forEach(
        (site, repairs) -> {
          // Where a small edit mends the method, a special case or a planted value only hides the
          // fault.
          double unexplained = 1 - mended.getOrDefault(inquiry.methodOf(site), 0.0);
          if (!repairs.isEmpty()) {
            quality.put(site, repairs.get(0).quality());
            inquiry.add(
                site,
                Clue.REPAIR,
                repairs.stream()
                    .mapToDouble(
                        repair -> repair.credit() * (repair.adds() ? (1 + unexplained) / 2 : 1))
                    .max()
                    .orElse(0));
            inquiry.explain(site, Clue.REPAIR, repairs.get(0).sentence());
            avoided(inquiry, site, repairs);
          }
          origin(inquiry, site, repairs.stream().anyMatch(Repair::mendsInPlace) ? 1 : unexplained);
        });
    inquiry.addToMethods(Clue.REPAIR_NEARBY, quality);
  }

  /** Steering a condition away from a faulty line fixes the tests as well as mending it does. */
  private static void avoided(Inquiry inquiry, int condition, List<Repair> repairs) {
    int next = condition + 1;
    if (inquiry.sites().contains(next)
        && inquiry.methodOf(next).equals(inquiry.methodOf(condition))
        && inquiry.spectrum(next).ochiai() > inquiry.spectrum(condition).ochiai()) {
      repairs.stream()
          .filter(repair -> repair.edit().operator().endsWith("-condition"))
          .findFirst()
          .ifPresent(
              repair -> {
                inquiry.add(next, Clue.AVOIDED, repair.quality());
                inquiry.explain(
                    next,
                    Clue.AVOIDED,
                    "a failing test passes if the condition before it goes the other way");
              });
    }
  }

  private static void origin(Inquiry inquiry, int site, double value) {
    inquiry.index().mutantsAt(site).stream()
        .filter(mutant -> !mutant.edit().isProgram())
        .flatMap(mutant -> mutant.changed().stream())
        .filter(cell -> cell.change() == Change.FIXED || cell.change() == Change.LATER)
        .map(Cell::test)
        .filter(inquiry::isAbout)
        .distinct()
        .forEach(
            test -> {
              inquiry.addShare(site, Clue.ORIGIN, value);
              inquiry.explain(
                  site,
                  Clue.ORIGIN,
                  "the wrong value arises here: with the expected one in its place, the assertion holds");
            });
  }
}
