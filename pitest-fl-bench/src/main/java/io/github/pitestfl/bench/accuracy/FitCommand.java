package io.github.pitestfl.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.rank.Clue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fit",
    description =
        "Fits the clues' weights to saved evidence, with leave-one-library-out figures and an ablation.")
public final class FitCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "OUT", description = "Written by the accuracy command.")
  List<Path> outs = new ArrayList<>();

  @Option(
      names = "--l2",
      description = "Strength of the penalty on large weights (default: ${DEFAULT-VALUE}).")
  double l2 = 0.25;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "CLUE",
      description = "Clues to give no weight: ${COMPLETION-CANDIDATES}.")
  List<Clue> without = new ArrayList<>();

  @Option(
      names = "--ablate",
      description =
          "What to leave out in turn: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  Ablation ablation = Ablation.FAMILIES;

  @Mixin Console console = new Console();

  enum Ablation {
    FAMILIES,
    CLUES,
    NONE
  }

  @Override
  public Integer call() throws IOException {
    if (!(l2 > 0)) {
      throw new Refusal(
          "--l2 must be above 0, or a clue that is never wrong gets an endless weight");
    }
    List<SavedCase> cases = new ArrayList<>();
    for (Path out : outs) {
      cases.addAll(SavedCase.in(out, List.of()));
    }
    if (cases.stream().map(SavedCase::id).distinct().count() < cases.size()) {
      throw new Refusal("a case is in more than one of " + outs + "; give each case once");
    }
    List<Example> examples = cases.stream().filter(SavedCase::hasRanking).map(Example::of).toList();
    if (examples.stream().map(example -> example.fault().subject()).distinct().count() < 2) {
      throw new Refusal(
          "leaving one library out needs ranked cases of at least two; run accuracy on more");
    }
    Fitting fitting =
        new Fitting(Stream.of(Clue.values()).filter(Clue::isFitted).toList(), l2)
            .without(without::contains);
    Map<Clue, Double> weights = fitting.weights(examples);

    Map<String, Map<String, Ranks>> results = new LinkedHashMap<>();
    results.put("built-in weights", ranks(examples, Map.of()));
    results.put("fitted on all", ranks(examples, weights));
    results.put("library left out", fitting.heldOut(examples));
    console.print(caseTable(examples, results));
    for (String part :
        fitting.clues().stream()
            .filter(clue -> ablation != Ablation.NONE)
            .map(this::part)
            .distinct()
            .toList()) {
      results.put(
          "library left out, without " + part,
          fitting.without(clue -> part(clue).equals(part)).heldOut(examples));
    }
    TopTable totals = new TopTable("Weights");
    results.forEach(
        (name, ranks) ->
            totals.add(
                name,
                cases.stream()
                    .map(saved -> ranks.getOrDefault(saved.id(), Ranks.MISSED))
                    .toList()));
    console.print(totals);
    console.print(weightTable(examples, weights));
    return 0;
  }

  private String part(Clue clue) {
    return ablation == Ablation.CLUES ? clue.name() : clue.family();
  }

  private static Map<String, Ranks> ranks(List<Example> examples, Map<Clue, Double> weights) {
    return examples.stream().collect(toMap(Example::id, example -> example.ranks(weights)));
  }

  private static Table caseTable(List<Example> examples, Map<String, Map<String, Ranks>> results) {
    Table table =
        new Table(Stream.concat(Stream.of("Line rank"), results.keySet().stream()).toList());
    for (Example example : examples) {
      Stream<String> cells =
          results.values().stream()
              .map(ranks -> Ranks.text(requireNonNull(ranks.get(example.id())).line()));
      table.add(Stream.concat(Stream.of(example.id()), cells).toList());
    }
    return table;
  }

  private static Table weightTable(List<Example> examples, Map<Clue, Double> weights) {
    Table table =
        new Table("Clue", "Family", "Fitted", "Built in", "Cases with it", "At the fault");
    weights.forEach(
        (clue, weight) ->
            table.add(
                clue,
                clue.family(),
                Table.decimal(weight, 2),
                Table.decimal(clue.weight(), 2),
                examples.stream().filter(example -> example.shows(clue, false)).count(),
                examples.stream().filter(example -> example.shows(clue, true)).count()));
    return table;
  }
}
