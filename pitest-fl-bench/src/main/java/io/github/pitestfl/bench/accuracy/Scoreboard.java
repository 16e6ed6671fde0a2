package io.github.pitestfl.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.pitestfl.bench.accuracy.SavedCase.Cost;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.corpus.Peers;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.bench.maven.Usage;
import io.github.pitestfl.evidence.Evidence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The accuracy report: each case's ranks and times, then the totals beside the peers'. A failed run
 * counts as a miss.
 */
final class Scoreboard {
  private final Map<String, Map<String, Ranks>> peers = Peers.ranks();
  private final List<Row> rows = new ArrayList<>();

  /** Where the ranking of a saved case comes from. */
  interface Source {
    List<Judge.Item> items(SavedCase saved, Evidence evidence) throws IOException;
  }

  private record Row(String id, Map<String, Ranks> ranks, Cost cost, String note) {
    Ranks of(String technique) {
      return ranks.getOrDefault(technique, Ranks.MISSED);
    }
  }

  Scoreboard(List<SavedCase> cases, Source source) throws IOException {
    for (SavedCase saved : cases) {
      if (saved.hasRanking()) {
        Evidence evidence = saved.evidence();
        Map<String, Ranks> ranks = Judge.byTechnique(source.items(saved, evidence), saved.fault());
        rows.add(new Row(saved.id(), ranks, saved.cost(), note(saved.fault(), evidence)));
      } else {
        rows.add(new Row(saved.id(), Map.of(), saved.cost(), "RUN FAILED"));
      }
    }
    peers.values().removeIf(ranks -> rows.stream().noneMatch(row -> ranks.containsKey(row.id())));
  }

  private static String note(Fault fault, Evidence evidence) {
    Set<String> failing =
        evidence.tests().stream()
            .filter(test -> test.verdict().isFailure())
            .map(test -> Fault.testMethod(test.id()))
            .collect(toSet());
    return Stream.of(
            fault.omission() ? "omission" : "",
            evidence.run().stoppedEarly() ? "time limit" : "",
            failing.equals(Set.copyOf(fault.failingTests())) ? "" : "other tests fail")
        .filter(note -> !note.isEmpty())
        .collect(joining(", "));
  }

  @Override
  public String toString() {
    return cases() + "\n" + totals() + "\n" + times();
  }

  private Table cases() {
    List<String> headings = new ArrayList<>(List.of("Case", "Line", "Method"));
    headings.addAll(techniques());
    headings.addAll(peers.keySet());
    headings.addAll(List.of("Seconds", "mvn test", "Notes"));
    Table table = new Table(headings);
    for (Row row : rows) {
      Ranks combined = row.of(Judge.COMBINED);
      List<String> cells =
          new ArrayList<>(
              List.of(row.id(), Ranks.text(combined.line()), Ranks.text(combined.method())));
      techniques().forEach(technique -> cells.add(Ranks.text(row.of(technique).line())));
      for (Map<String, Ranks> peer : peers.values()) {
        Ranks ranks = peer.get(row.id());
        cells.add(ranks == null ? "" : Ranks.text(ranks.line()));
      }
      Usage test = row.cost().test();
      cells.add(Table.decimal(row.cost().localizer().seconds(), 1));
      cells.add(test == null ? "" : Table.decimal(test.seconds(), 1));
      cells.add(row.note());
      table.add(cells);
    }
    return table;
  }

  private List<String> techniques() {
    return rows.stream()
        .flatMap(row -> row.ranks().keySet().stream())
        .filter(name -> !name.equals(Judge.COMBINED))
        .distinct()
        .sorted()
        .toList();
  }

  private TopTable totals() {
    TopTable table = new TopTable("Ranking");
    table.add(Judge.COMBINED, ranks(rows, Judge.COMBINED));
    techniques().forEach(technique -> table.add(technique, ranks(rows, technique)));
    peers.forEach(
        (tool, ranks) -> {
          List<Row> shared = rows.stream().filter(row -> ranks.containsKey(row.id())).toList();
          table.add(tool, shared.stream().map(row -> ranks.get(row.id())).toList());
          if (shared.size() < rows.size()) {
            table.add(Judge.COMBINED + ", on " + tool + "'s cases", ranks(shared, Judge.COMBINED));
          }
        });
    return table;
  }

  private static List<Ranks> ranks(List<Row> rows, String technique) {
    return rows.stream().map(row -> row.of(technique)).toList();
  }

  private String times() {
    List<Cost> costs = rows.stream().filter(row -> !row.ranks().isEmpty()).map(Row::cost).toList();
    List<String> lines = new ArrayList<>();
    lines.add("Failed runs: " + (rows.size() - costs.size()) + " of " + rows.size());
    spread(
        lines, "Wall time", " s", costs.stream().mapToDouble(cost -> cost.localizer().seconds()));
    spread(lines, "Wall time against mvn test", "x", ratios(costs, Usage::seconds));
    spread(lines, "CPU time against mvn test", "x", ratios(costs, Usage::cpuSeconds));
    spread(lines, "Peak memory against mvn test", "x", ratios(costs, Usage::peakMegabytes));
    long settings = costs.stream().map(Cost::settings).distinct().count();
    if (settings > 1) {
      lines.add("These runs mix " + settings + " plugin builds or sets of options.");
    }
    return String.join("\n", lines);
  }

  private static DoubleStream ratios(List<Cost> costs, ToDoubleFunction<Usage> measure) {
    return costs.stream()
        .filter(cost -> cost.test() != null)
        .mapToDouble(
            cost ->
                measure.applyAsDouble(cost.localizer())
                    / measure.applyAsDouble(requireNonNull(cost.test())))
        .filter(Double::isFinite);
  }

  private static void spread(List<String> lines, String name, String unit, DoubleStream stream) {
    double[] values = stream.toArray();
    if (values.length > 0) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%s: median %.2f%s, worst %.2f%s (%d cases)",
              name,
              StatUtils.percentile(values, 50),
              unit,
              StatUtils.max(values),
              unit,
              values.length));
    }
  }
}
