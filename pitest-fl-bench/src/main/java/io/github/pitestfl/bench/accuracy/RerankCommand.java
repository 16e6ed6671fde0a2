package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.rank.Ranker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rerank",
    description = "Ranks saved evidence again with this jar's ranker. No test is run.")
public final class RerankCommand implements Callable<Integer> {
  @Parameters(paramLabel = "OUT", description = "Written by the accuracy command.")
  Path out = Path.of("");

  @Option(names = "--only", split = ",", paramLabel = "ID", description = Selection.HELP)
  List<String> only = new ArrayList<>();

  @Option(
      names = "--explain",
      split = ",",
      paramLabel = "ID",
      description = "Print the clues of these cases' leading and faulty lines instead.")
  List<String> explain = new ArrayList<>();

  @Option(
      names = "--top",
      description = "How many leading lines to explain (default: ${DEFAULT-VALUE}).")
  int top = 5;

  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException {
    if (explain.isEmpty()) {
      console.print(
          new Scoreboard(
              SavedCase.in(out, only),
              (saved, evidence) -> Judge.items(evidence, Ranker.rank(evidence))));
      return 0;
    }
    for (SavedCase saved : SavedCase.in(out, explain)) {
      console.print(
          saved.hasRanking()
              ? new Explanation(Example.of(saved), top)
              : saved.id() + ": the run failed; see " + saved.folder().resolve("log"));
    }
    return 0;
  }
}
