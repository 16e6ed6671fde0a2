package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The kill matrix, packed for the HTML page, which parses it only when a view needs it.
 *
 * @param messages each distinct way in which a test failed
 */
record PageMatrix(
    List<Change> changes, List<String> messages, List<List<Integer>> reach, List<Row> rows) {

  private static final int MESSAGE_WIDTH = 300;
  private static final List<Change> CHANGES = List.of(Change.values());

  /**
   * @param changed for each cell in turn: the test, and its indexes in changes and in messages
   */
  record Row(
      int site,
      String description,
      int reach,
      List<Integer> unchanged,
      List<Integer> changed,
      boolean confirmed) {}

  static PageMatrix of(Evidence evidence) {
    Map<String, Integer> messages = new LinkedHashMap<>();
    List<Row> rows = new ArrayList<>();
    for (Mutant mutant : evidence.mutants()) {
      IntStream.Builder changed = IntStream.builder();
      for (Cell cell : mutant.changed()) {
        String how = Text.shorten(Objects.requireNonNullElse(cell.how(), ""), MESSAGE_WIDTH);
        changed.add(cell.test()).add(CHANGES.indexOf(cell.change()));
        changed.add(messages.computeIfAbsent(how, unseen -> messages.size()));
      }
      rows.add(
          new Row(
              mutant.site(),
              mutant.edit().description(),
              mutant.reach(),
              runs(mutant.unchanged()),
              changed.build().boxed().toList(),
              mutant.confirmed()));
    }
    return new PageMatrix(
        CHANGES,
        List.copyOf(messages.keySet()),
        evidence.reach().stream().map(PageMatrix::runs).toList(),
        rows);
  }

  /**
   * A set of tests as pairs of a gap and a length. The tests of a class are neighbours and tend to
   * run the same code, so this is far shorter than a list.
   */
  static List<Integer> runs(List<Integer> tests) {
    BitSet set = new BitSet();
    tests.forEach(set::set);
    IntStream.Builder runs = IntStream.builder();
    int end = 0;
    for (int start = set.nextSetBit(0); start >= 0; start = set.nextSetBit(end)) {
      runs.add(start - end);
      end = set.nextClearBit(start);
      runs.add(end - start);
    }
    return runs.build().boxed().toList();
  }
}
