package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Splits failing tests by cause. One fault is likelier than two, so tests stay together unless the
 * evidence tells them apart.
 */
final class Causes {
  private final Index index;
  private final Map<Integer, Profile> profiles = new HashMap<>();

  /**
   * What is known of one failing test.
   *
   * @param executed its sites, but for generated ones
   * @param repairs the clean fixers that fix it
   * @param repairedAt their sites
   * @param repairingKeys those of the sites that are keys
   */
  private record Profile(
      int test, BitSet executed, List<Fixer> repairs, BitSet repairedAt, BitSet repairingKeys) {}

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
        if (group.stream()
            .anyMatch(other -> causes.related(causes.profile(test), causes.profile(other)))) {
          merged.addAll(group);
          each.remove();
        }
      }
      groups.add(merged.stream().sorted().toList());
    }
    groups.sort(
        Comparator.<List<Integer>, Boolean>comparing(group -> !index.isSteady(group.get(0)))
            .thenComparingInt(group -> -group.size())
            .thenComparing(group -> group.get(0)));
    return groups;
  }

  private boolean related(Profile one, Profile other) {
    // No mutant can fix a flaky test, so in a group it would make every repair look partial.
    if (index.isSteady(one.test) != index.isSteady(other.test)) {
      return false;
    }
    // Tests with different wrong keys still share the code that loads them.
    if (!one.repairingKeys.isEmpty() || !other.repairingKeys.isEmpty()) {
      return one.repairingKeys.intersects(other.repairingKeys)
          || isTouchedByRepairOf(one, other)
          || isTouchedByRepairOf(other, one);
    }
    if (one.repairedAt.intersects(other.repairedAt)) {
      return true;
    }
    // A speed test may fail on a slow machine, and it runs much of the code that the others run.
    if (timedOut(one) != timedOut(other)) {
      return false;
    }
    boolean repairedApart = isRepairedAwayFrom(one, other) && isRepairedAwayFrom(other, one);
    return !repairedApart && one.executed.intersects(other.executed);
  }

  private boolean timedOut(Profile profile) {
    Failure failure = index.evidence().tests().get(profile.test).failure();
    return failure != null && Failure.isTimeout(failure.type(), failure.message());
  }

  /** One change fixes both, or a key's repair moves a test that no key repairs. */
  private static boolean isTouchedByRepairOf(Profile one, Profile other) {
    return other.repairs.stream()
        .anyMatch(
            repair ->
                repair.fixes().contains(one.test)
                    || (one.repairingKeys.isEmpty()
                        && other.repairingKeys.get(repair.mutant().site())
                        && repair.mutant().changed().stream()
                            .anyMatch(cell -> cell.test() == one.test)));
  }

  private boolean isRepairedAwayFrom(Profile one, Profile other) {
    return one.repairedAt.stream().anyMatch(site -> !index.executes(other.test, site));
  }

  private Profile profile(int test) {
    return profiles.computeIfAbsent(test, this::study);
  }

  private Profile study(int test) {
    Profile profile =
        new Profile(test, new BitSet(), new ArrayList<>(), new BitSet(), new BitSet());
    for (int site = 0; site < index.evidence().sites().size(); site++) {
      profile.executed.set(
          site, index.executes(test, site) && !index.site(site).has(Trait.GENERATED));
      for (Fixer fixer : index.fixersAt(site)) {
        if (fixer.isClean() && fixer.fixes().contains(test)) {
          profile.repairs.add(fixer);
          profile.repairedAt.set(site);
          profile.repairingKeys.set(site, index.site(site).kind() == Site.Kind.KEY);
        }
      }
    }
    return profile;
  }
}
