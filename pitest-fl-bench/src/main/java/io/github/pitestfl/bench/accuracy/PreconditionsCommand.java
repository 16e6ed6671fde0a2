package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.rank.Ranker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "preconditions",
    description =
        "Reports, from saved evidence, where weakest preconditions apply and what they add.")
public final class PreconditionsCommand implements Callable<Integer> {
  private static final String STEP = "preconditions";

  /** A set of suspects: how many, and whether the fault is one. */
  private record Suspects(int lines, boolean hit) {}

  /**
   * @param conflicts the suspects of the two labellings alone, before passing tests clear any
   */
  private record Row(Suspects suspects, Suspects conflicts, int rank, int rankWithout) {}

  @Parameters(paramLabel = "OUT", description = "Written by the accuracy command.")
  Path out = Path.of("");

  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException {
    Table cases = new Table("Case", "Suspects", "Fault among them", "Rank", "Rank without");
    List<Row> rows = new ArrayList<>();
    Map<String, Integer> reasons = new TreeMap<>();
    List<Double> shares = new ArrayList<>();
    for (SavedCase saved :
        SavedCase.in(out, List.of()).stream().filter(SavedCase::hasRanking).toList()) {
      Evidence evidence = saved.evidence();
      long spent = evidence.run().millis().getOrDefault(STEP, 0L);
      shares.add(spent / 10.0 / saved.cost().localizer().seconds());
      if (evidence.preconditions().stream().anyMatch(each -> each.abstained() == null)) {
        Row row = rowOf(saved, evidence);
        rows.add(row);
        cases.add(
            saved.id(),
            row.suspects().lines(),
            row.suspects().hit() ? "yes" : "no",
            Ranks.text(row.rank()),
            Ranks.text(row.rankWithout()));
      } else {
        evidence.preconditions().stream()
            .findFirst()
            .map(
                first ->
                    Objects.requireNonNull(first.abstained())
                        .replaceAll("`[^`]*`", "the method")
                        .replaceAll(" at \\S+$", ""))
            .ifPresent(reason -> reasons.merge(reason, 1, Integer::sum));
      }
    }
    console.print(cases);
    console.print(summary(rows, shares));
    Table abstentions = new Table("Why it abstains, on the first failing test", "Cases");
    reasons.forEach((reason, count) -> abstentions.add(reason, count));
    console.print(abstentions);
    return 0;
  }

  private static Table summary(List<Row> rows, List<Double> shares) {
    Function<Predicate<Row>, Long> count = test -> rows.stream().filter(test).count();
    Table table = new Table("Of " + shares.size() + " cases", "");
    table.add("It answers", rows.size());
    table.add("The fault is a suspect", count.apply(row -> row.suspects().hit()));
    table.add("Mean suspect lines", mean(rows.stream().map(row -> row.suspects().lines())));
    table.add("Before clearing: the fault is a suspect", count.apply(row -> row.conflicts().hit()));
    table.add(
        "Before clearing: mean suspect lines",
        mean(rows.stream().map(row -> row.conflicts().lines())));
    table.add("Where it answers, fault first", count.apply(row -> row.rank() == 1));
    table.add("The same without it", count.apply(row -> row.rankWithout() == 1));
    table.add("Mean share of a run, %", mean(shares.stream()));
    table.add(
        "Largest share of a run, %", Table.decimal(shares.stream().reduce(0.0, Math::max), 1));
    return table;
  }

  private static String mean(Stream<? extends Number> values) {
    return Table.decimal(values.mapToDouble(Number::doubleValue).average().orElse(0), 1);
  }

  private static Row rowOf(SavedCase saved, Evidence evidence) {
    List<Precondition> all = evidence.preconditions();
    Stream<Integer> conflicts =
        all.stream()
            .flatMap(each -> each.nodes().stream())
            .filter(Precondition.Node::conflicts)
            .flatMap(node -> node.sites().stream());
    return new Row(
        suspects(saved, evidence, all.stream().flatMap(each -> each.suspects().stream())),
        suspects(saved, evidence, conflicts),
        rank(saved, evidence),
        rank(saved, evidence.withPreconditions(List.of())));
  }

  private static Suspects suspects(SavedCase saved, Evidence evidence, Stream<Integer> sites) {
    Set<Integer> distinct = sites.collect(Collectors.toSet());
    return new Suspects(
        distinct.size(),
        distinct.stream()
            .map(evidence.sites()::get)
            .anyMatch(site -> saved.fault().isAt(site.file(), site.line())));
  }

  private static int rank(SavedCase saved, Evidence evidence) {
    return Judge.ranks(Judge.items(evidence, Ranker.rank(evidence)), Judge.COMBINED, saved.fault())
        .line();
  }
}
