package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.PluginOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "speed",
    description = {
      "Times contenders side by side: wall time, CPU time and peak memory of the whole process tree.",
      "Unless others are named, a red project runs test, default, full and stock, and a green one test, green_stock and green_plugin."
    })
public final class SpeedCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "PROJECT",
      description = "Maven projects. They are built in place.")
  List<Path> projects = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "OUT",
      description = "Keeps logs and measurements. What is here is not measured again.")
  Path out = Path.of("");

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "Some of ${COMPLETION-CANDIDATES}. TEST always runs.")
  Set<Contender> contenders =
      EnumSet.of(
          Contender.DEFAULT,
          Contender.FULL,
          Contender.STOCK,
          Contender.GREEN_STOCK,
          Contender.GREEN_PLUGIN);

  @Option(
      names = "--rounds",
      description = "How often the contenders take turns (default: ${DEFAULT-VALUE}).")
  int rounds = 1;

  @Mixin PluginOptions plugin = new PluginOptions();
  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (rounds < 1) {
      throw new Refusal("--rounds must be at least 1");
    }
    if (projects.stream().map(SpeedCommand::name).distinct().count() < projects.size()) {
      throw new Refusal(
          "two projects have the same directory name, under which results are kept; rename one");
    }
    Timings timings = new Timings();
    for (Path directory : projects) {
      String name = name(directory);
      Arena arena = Arena.prepare(directory, maven, plugin, out.resolve(name));
      for (int round = 1; round <= rounds; round++) {
        boolean green = arena.measure(Contender.TEST, round).usage().succeeded();
        for (Contender contender : Contender.values()) {
          if (contender.suits(green) && isWanted(contender)) {
            Measurement run = arena.measure(contender, round);
            timings.add(name, contender, run);
            console.progress(
                name + ", " + contender.label() + ": " + Table.decimal(run.seconds(), 1) + " s");
          }
        }
      }
    }
    console.print(timings);
    return 0;
  }

  private boolean isWanted(Contender contender) {
    return contender == Contender.TEST || contenders.contains(contender);
  }

  private static String name(Path project) {
    return String.valueOf(project.toAbsolutePath().normalize().getFileName());
  }
}
