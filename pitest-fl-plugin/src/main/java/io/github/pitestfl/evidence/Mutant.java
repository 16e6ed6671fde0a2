package io.github.pitestfl.evidence;

import java.util.List;

/**
 * One row of the kill matrix. A test that reaches the mutant and is in neither list was not run.
 *
 * @param instruction position in the method, counted as PIT counts it; 0 for a key
 * @param reach index in {@link Evidence#reach()}
 * @param unchanged tests that ended as they do without the mutant
 * @param confirmed whether its fixes were seen again in a fresh class loader, beside a control
 */
public record Mutant(
    int site,
    Edit edit,
    int instruction,
    int reach,
    List<Integer> unchanged,
    List<Cell> changed,
    boolean confirmed) {

  public int testsRun() {
    return unchanged.size() + changed.size();
  }

  public List<Integer> tests(Change change) {
    return changed.stream().filter(cell -> cell.change() == change).map(Cell::test).toList();
  }
}
