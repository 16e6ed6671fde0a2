package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Ranks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Top-n counts and mean reciprocal ranks, one row for each way of ranking. */
final class TopTable {
  private static final List<Integer> TOPS = List.of(1, 3, 5, 10);

  private final Table table;

  TopTable(String heading) {
    table =
        new Table(
            heading,
            "Cases",
            "Line Top-1",
            "Top-3",
            "Top-5",
            "Top-10",
            "MRR",
            "Method Top-1",
            "Top-3",
            "Top-5",
            "Top-10",
            "MRR");
  }

  void add(String name, Collection<Ranks> ranks) {
    List<Object> row = new ArrayList<>(List.of(name, ranks.size()));
    row.addAll(figures(ranks.stream().map(Ranks::line).toList()));
    row.addAll(figures(ranks.stream().map(Ranks::method).toList()));
    table.add(row);
  }

  private static List<Object> figures(List<Integer> ranks) {
    List<Object> cells = new ArrayList<>();
    TOPS.forEach(top -> cells.add(ranks.stream().filter(rank -> rank <= top).count()));
    cells.add(
        Table.decimal(
            ranks.stream()
                .mapToDouble(rank -> rank == Ranks.UNRANKED ? 0 : 1.0 / rank)
                .average()
                .orElse(0),
            3));
    return cells;
  }

  @Override
  public String toString() {
    return table.toString();
  }
}
