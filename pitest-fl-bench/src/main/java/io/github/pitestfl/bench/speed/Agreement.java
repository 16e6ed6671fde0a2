package io.github.pitestfl.bench.speed;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.speed.StockMatrix.Row;
import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;

/** Our matrix against PIT's, cell by cell, on the tests that pass without a mutant. */
final class Agreement {
  private final Evidence evidence;
  private final List<String> unmatched = new ArrayList<>();
  private final List<String> differences = new ArrayList<>();
  private int reached;
  private int timedOut;
  private int cells;
  private int differentCells;

  Agreement(Evidence evidence, List<Row> stock) {
    this.evidence = evidence;
    Counterparts counterparts = new Counterparts(evidence);
    Set<String> lines =
        evidence.sites().stream()
            .map(site -> site.className() + "#" + site.method() + ":" + site.line())
            .collect(toSet());
    for (Row row : stock) {
      if (lines.contains(row.className() + "#" + row.method() + ":" + row.line())) {
        reached++;
        counterparts
            .of(row)
            .ifPresentOrElse(mutant -> compare(row, mutant), () -> unmatched.add(name(row)));
      }
    }
  }

  /** Nothing to compare is no agreement. */
  boolean holds() {
    return cells > 0 && differences.isEmpty();
  }

  private void compare(Row row, Mutant mutant) {
    if (Set.of("TIMED_OUT", "MEMORY_ERROR", "RUN_ERROR").contains(row.status())) {
      timedOut++;
      if (mutant.changed().stream().noneMatch(cell -> cell.verdict() == Verdict.RAN_AWAY)) {
        differences.add(name(row) + ": " + row.status() + " under PIT, and no test runs away here");
      }
      return;
    }
    Set<Integer> reaching = Set.copyOf(evidence.testsReaching(mutant));
    Set<Integer> unchanged = Set.copyOf(mutant.unchanged());
    Map<Integer, Cell> changed = mutant.changed().stream().collect(toMap(Cell::test, cell -> cell));
    for (int test = 0; test < evidence.tests().size(); test++) {
      String id = evidence.tests().get(test).id();
      boolean ranUnderPit = row.killing().contains(id) || row.succeeding().contains(id);
      if (evidence.tests().get(test).verdict() != Verdict.PASSED
          || !(ranUnderPit || reaching.contains(test))) {
        continue;
      }
      cells++;
      Cell cell = changed.get(test);
      boolean notRun = reaching.contains(test) && cell == null && !unchanged.contains(test);
      boolean failsHere = cell != null && cell.verdict().isFailure();
      if (notRun || failsHere != row.killing().contains(id)) {
        differentCells++;
        String there =
            !ranUnderPit ? "is not run" : row.killing().contains(id) ? "fails" : "passes";
        String here =
            notRun
                ? "is not run"
                : !reaching.contains(test)
                    ? "does not reach it"
                    : cell == null ? "passes" : "ends in " + cell.how();
        differences.add(
            name(row)
                + ": "
                + id
                + " "
                + there
                + " under PIT, and here "
                + StringUtils.normalizeSpace(here));
      }
    }
  }

  private static String name(Row row) {
    return ClassUtils.getShortClassName(row.className())
        + ":"
        + row.line()
        + " #"
        + row.index()
        + " "
        + row.mutator();
  }

  @Override
  public String toString() {
    Table table = new Table("Agreement with PIT's executor", "Count");
    table.add("PIT's mutants on lines that a failing test executes", reached);
    table.add("matched with one of ours", reached - unmatched.size());
    table.add("of those, timed out or crashed under PIT, which keeps no row", timedOut);
    table.add("cells compared", cells);
    table.add("cells that differ", differentCells);
    return Stream.of(
            unmatched.stream().map(name -> "Unmatched: " + name),
            differences.stream().map(text -> "Differs: " + text),
            Stream.of(table.toString()))
        .flatMap(lines -> lines)
        .collect(joining("\n"));
  }
}
