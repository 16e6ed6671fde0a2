package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.PluginOptions;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "agree",
    description =
        "Compares the matrix of fl.mode=full, cell by cell, with the default mode's and with stock PIT's.")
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

  @Option(
      names = "--fresh-jvms",
      description =
          "Has PIT start a JVM for each mutant, and run only those that match one of ours.")
  boolean freshJvms;

  @Mixin PluginOptions plugin = new PluginOptions();
  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Arena arena = Arena.prepare(project, maven, plugin, out);
    Contender stock = freshJvms ? Contender.FRESH_STOCK : Contender.STOCK;
    for (Contender contender : List.of(Contender.DEFAULT, Contender.FULL, stock)) {
      console.progress("Running " + contender.label());
      if ((contender == stock ? arena.measure(stock, 1).usage() : arena.run(contender)).capped()) {
        throw new Refusal(
            "a run was stopped before its matrix was complete; raise --cap and name a new --out");
      }
    }
    Evidence full = EvidenceFile.read(arena.evidence(Contender.FULL));
    Consistency consistency =
        new Consistency(EvidenceFile.read(arena.evidence(Contender.DEFAULT)), full);
    Agreement agreement =
        new Agreement(full, StockMatrix.read(arena.reports(stock).resolve(StockMatrix.FILE_NAME)));
    console.print(consistency);
    console.print(agreement);
    return consistency.holds() && agreement.holds() ? 0 : 1;
  }
}
