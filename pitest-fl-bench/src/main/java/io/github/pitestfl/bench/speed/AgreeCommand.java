package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.PluginOptions;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "agree",
    description =
        "Compares the matrix of fl.mode=full with stock PIT's, cell by cell, on the passing tests.")
public final class AgreeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PROJECT",
      description = "A Maven project with a failing test. It is built in place.")
  Path project = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "OUT",
      description =
          "Keeps logs and both matrices. Stock PIT is not run again if its matrix is here.")
  Path out = Path.of("");

  @Mixin PluginOptions plugin = new PluginOptions();
  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Arena arena = Arena.prepare(project, maven, plugin, out);
    console.progress("Running " + Contender.FULL.label());
    boolean capped = arena.run(Contender.FULL).capped();
    console.progress("Running " + Contender.STOCK.label());
    if (capped || arena.measure(Contender.STOCK, 1).usage().capped()) {
      throw new Refusal(
          "a run was stopped before its matrix was complete; raise --cap and name a new --out");
    }
    Agreement agreement =
        new Agreement(
            EvidenceFile.read(arena.evidence(Contender.FULL)),
            StockMatrix.read(arena.reports(Contender.STOCK).resolve(StockMatrix.FILE_NAME)));
    console.print(agreement);
    return agreement.holds() ? 0 : 1;
  }
}
