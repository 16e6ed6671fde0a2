package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Splits failing tests by cause. One fault is likelier than two, so tests stay together unless the
 * evidence tells them apart.
 */
final class Causes {
  private final Index index;
  private final Map<Integer, BitSet> executed = new HashMap<>();
  private final Map<Integer, BitSet> repairedAt = new HashMap<>();

  private Causes(Index index) {
    this.index = index;
  }

  /** Largest group first, and flaky or order-dependent tests last. */
  static List<List<Integer>> of(Index index) {
    Causes causes = new Causes(index);
    List<List<Integer>> groups = new ArrayList<>();
    for (int test : index.evidence().explainedTests()) {
      List<Integer> merged = new ArrayList<>(List.of(test));
      for (Iterator<List<Integer>> each = groups.iterator(); each.hasNext(); ) {
        List<Integer> group = each.next();
        if (group.stream().anyMatch(other -> causes.related(test, other))) {
          merged.addAll(group);
          each.remove();
        }
      }
      groups.add(merged.stream().sorted().toList());
    }
    groups.sort(
        Comparator.<List<Integer>, Boolean>comparing(group -> !causes.isSteady(group.get(0)))
            .thenComparingInt(group -> -group.size())
            .thenComparing(group -> group.get(0)));
    return groups;
  }

  private boolean isSteady(int test) {
    return index.evidence().tests().get(test).unsteady() == null;
  }

  private boolean related(int one, int other) {
    // No mutant can fix a flaky test, so in a group it would make every repair look partial.
    if (isSteady(one) != isSteady(other)) {
      return false;
    }
    // Tests with different wrong keys still share the code that loads them.
    if (!keysRepairing(one).isEmpty() || !keysRepairing(other).isEmpty()) {
      return keysRepairing(one).intersects(keysRepairing(other))
          || isTouchedByRepairOf(one, other)
          || isTouchedByRepairOf(other, one);
    }
    if (repairedAt(one).intersects(repairedAt(other))) {
      return true;
    }
    boolean repairedApart = isRepairedAwayFrom(one, other) && isRepairedAwayFrom(other, one);
    return !repairedApart && executed(one).intersects(executed(other));
  }

  /** One change fixes both, or a key's repair moves a test that no key repairs. */
  private boolean isTouchedByRepairOf(int test, int other) {
    return repairedAt(other).stream()
        .boxed()
        .flatMap(site -> Repair.at(index, site, List.of(other)).stream())
        .filter(Repair::isClean)
        .map(Repair::mutant)
        .anyMatch(
            mutant ->
                mutant.tests(Change.FIXED).contains(test)
                    || (keysRepairing(test).isEmpty()
                        && keysRepairing(other).get(mutant.site())
                        && mutant.changed().stream().anyMatch(cell -> cell.test() == test)));
  }

  private boolean isRepairedAwayFrom(int test, int other) {
    return repairedAt(test).stream().anyMatch(site -> !index.executes(other, site));
  }

  private BitSet executed(int test) {
    return executed.computeIfAbsent(
        test,
        unused ->
            sitesWhere(
                site -> index.executes(test, site) && !index.site(site).has(Trait.GENERATED)));
  }

  private BitSet repairedAt(int test) {
    return repairedAt.computeIfAbsent(
        test,
        unused ->
            sitesWhere(
                site -> Repair.at(index, site, List.of(test)).stream().anyMatch(Repair::isClean)));
  }

  private BitSet keysRepairing(int test) {
    BitSet keys = new BitSet();
    repairedAt(test).stream()
        .filter(site -> index.site(site).kind() == Site.Kind.KEY)
        .forEach(keys::set);
    return keys;
  }

  private BitSet sitesWhere(IntPredicate wanted) {
    BitSet sites = new BitSet();
    IntStream.range(0, index.evidence().sites().size()).filter(wanted).forEach(sites::set);
    return sites;
  }
}
