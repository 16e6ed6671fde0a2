package io.github.pitestfl.wp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Shortens a long list of suspects. On nested conditions the two labellings put most of the
 * executed path in conflict, since turning almost any condition gives the expected answer. Each
 * step here can drop the fault, so a short list is left as it is.
 */
final class Narrowing {
  static final int SHORT_LIST = 4;

  /**
   * The sites of one failing test.
   *
   * @param inConflict those of all its conflicts
   * @param sufficient those that could make it pass alone
   * @param notCleared the sufficient ones on which no passing test relies; costs a run of those
   *     tests
   */
  record Candidates(
      List<Integer> inConflict, List<Integer> sufficient, Supplier<List<Integer>> notCleared) {}

  private Narrowing() {}

  /** The suspects of each test, in the tests' order. */
  static List<List<Integer>> suspects(List<Candidates> tests) {
    List<List<Integer>> conflicts = tests.stream().map(Candidates::inConflict).toList();
    if (conflicts.stream().flatMap(List::stream).distinct().count() <= SHORT_LIST) {
      return conflicts;
    }
    List<Integer> shared = common(conflicts);
    List<List<Integer>> own =
        tests.stream()
            .map(test -> firstFilled(test.notCleared().get(), test.sufficient(), test.inConflict()))
            .toList();
    List<Integer> explainAll = common(own);
    // What every failure has in conflict is suspect even if cleared: a passing call may differ from
    // the failing ones in something that the line ought to read and does not.
    List<Integer> kept = shared.size() <= SHORT_LIST ? shared : List.of();
    return own.stream()
        .map(sites -> explainAll.isEmpty() ? sites : explainAll)
        .map(sites -> Stream.concat(sites.stream(), kept.stream()).distinct().sorted().toList())
        .toList();
  }

  private static List<Integer> firstFilled(
      List<Integer> best, List<Integer> next, List<Integer> last) {
    return !best.isEmpty() ? best : !next.isEmpty() ? next : last;
  }

  private static List<Integer> common(List<List<Integer>> lists) {
    List<Integer> common = new ArrayList<>(lists.get(0));
    lists.forEach(common::retainAll);
    return common;
  }
}
