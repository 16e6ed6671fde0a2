package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The default run's matrix against that of {@code fl.mode=full}, on the cells that both ran. */
final class Consistency {
  private final List<String> differences = new ArrayList<>();
  private int cells;

  Consistency(Evidence fast, Evidence full) {
    Map<String, Map<String, Boolean>> complete = new HashMap<>();
    full.mutants().forEach(mutant -> complete.put(name(full, mutant), passes(full, mutant)));
    for (Mutant mutant : fast.mutants()) {
      Map<String, Boolean> there = complete.getOrDefault(name(fast, mutant), Map.of());
      passes(fast, mutant)
          .forEach(
              (test, passes) -> {
                Boolean other = there.get(test);
                cells += other == null ? 0 : 1;
                if (other != null && !other.equals(passes)) {
                  differences.add(
                      name(fast, mutant)
                          + ": "
                          + test
                          + (passes ? " passes" : " fails")
                          + " only in the default mode");
                }
              });
    }
  }

  boolean holds() {
    return cells > 0 && differences.isEmpty();
  }

  private static String name(Evidence evidence, Mutant mutant) {
    Site site = evidence.sites().get(mutant.site());
    return site.location() + " #" + mutant.instruction() + " " + mutant.edit().description();
  }

  private static Map<String, Boolean> passes(Evidence evidence, Mutant mutant) {
    Map<String, Boolean> passes = new HashMap<>();
    for (int index : mutant.unchanged()) {
      TestCase test = evidence.tests().get(index);
      passes.put(test.id(), test.verdict() == Verdict.PASSED);
    }
    mutant
        .changed()
        .forEach(
            cell ->
                passes.put(
                    evidence.tests().get(cell.test()).id(), cell.verdict() == Verdict.PASSED));
    return passes;
  }

  @Override
  public String toString() {
    Table table = new Table("The default mode against fl.mode=full", "Count");
    table.add("cells that both ran", cells);
    table.add("cells with another verdict", differences.size());
    return differences.stream().map(text -> "Differs: " + text + "\n").collect(Collectors.joining())
        + table;
  }
}
