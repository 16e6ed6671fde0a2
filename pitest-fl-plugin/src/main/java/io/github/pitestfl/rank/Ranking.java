package io.github.pitestfl.rank;

import java.util.List;

/**
 * The answer.
 *
 * @param items every site, most suspicious first; a site stands as high as its best group puts it
 * @param groups the explained failing tests, split by cause, largest group first
 */
public record Ranking(List<Suspect> items, List<Group> groups) {

  /**
   * Failing tests that seem to share a cause.
   *
   * @param items the sites that those tests execute, ranked for those tests alone
   */
  public record Group(List<Integer> tests, List<Suspect> items) {}
}
