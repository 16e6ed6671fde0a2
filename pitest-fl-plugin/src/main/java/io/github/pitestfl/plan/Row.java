package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.protocol.Define;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of the matrix while it is being filled. One thread at a time has it. */
final class Row {
  final int id;
  final int site;
  final Edit edit;

  /** The passing tests and the explained failing ones that reach it. */
  final List<Integer> reach;

  /** Null for a configuration value. */
  final @Nullable Mutation mutation;

  final Map<String, String> overlay;

  /** Whether it takes effect only in a fresh class loader. */
  final boolean cold;

  /** Its place among its site's rows, the likeliest first. */
  final int ordinal;

  /** Empty for a test that ended as it does without the mutant. */
  final Map<Integer, Optional<Cell>> cells = new TreeMap<>();

  /** What a cold run loads again. */
  Define.Reload depth = Define.Reload.PROJECT;

  boolean confirmed;

  /** The JVM would not take it, or it would not fit into its method. */
  boolean refused;

  Row(
      int id,
      int site,
      Edit edit,
      List<Integer> reach,
      @Nullable Mutation mutation,
      Map<String, String> overlay,
      boolean cold,
      int ordinal) {
    this.id = id;
    this.site = site;
    this.edit = edit;
    this.reach = reach;
    this.mutation = mutation;

    this.overlay = overlay;
    this.cold = cold;
    this.ordinal = ordinal;
  }

  Stream<Cell> changed() {
    return cells.values().stream().flatMap(Optional::stream);
  }

  List<Integer> tests(Change change) {
    return changed().filter(cell -> cell.change() == change).map(Cell::test).toList();
  }

  /** Whether it is a change to the program that makes some failing test pass. */
  boolean fixes() {
    return !cells.isEmpty() && edit.isProgram() && !tests(Change.FIXED).isEmpty();
  }

  boolean isReachedBy(int test) {
    return Collections.binarySearch(reach, test) >= 0;
  }
}
