package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Mutant;
import java.util.List;
import java.util.Set;

/**
 * A program mutant that fixes some failing test.
 *
 * @param id the mutant's index
 * @param tried how many passing tests were run on it
 * @param reaching how many reach it
 */
record Fixer(int id, Mutant mutant, List<Integer> fixes, int broken, int tried, int reaching) {
  /** Whether it breaks nothing, as far as any passing test has looked. */
  boolean isClean() {
    return broken == 0 && (tried > 0 || reaching == 0);
  }

  Repair asRepairOf(Set<Integer> failing) {
    return new Repair(this, (int) fixes.stream().filter(failing::contains).count(), failing.size());
  }
}
