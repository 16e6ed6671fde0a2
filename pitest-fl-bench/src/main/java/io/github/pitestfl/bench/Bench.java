package io.github.pitestfl.bench;

import io.github.pitestfl.bench.accuracy.AccuracyCommand;
import io.github.pitestfl.bench.accuracy.FitCommand;
import io.github.pitestfl.bench.accuracy.PreconditionsCommand;
import io.github.pitestfl.bench.accuracy.RerankCommand;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.corpus.MaterializeCommand;
import io.github.pitestfl.bench.corpus.SeedCommand;
import io.github.pitestfl.bench.generate.GenerateCommand;
import io.github.pitestfl.bench.generate.ThroughputCommand;
import io.github.pitestfl.bench.scale.ScaleCommand;
import io.github.pitestfl.bench.speed.AgreeCommand;
import io.github.pitestfl.bench.speed.SpeedCommand;
import io.github.pitestfl.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code pitest-fl-bench.jar}. */
@Command(
    name = "pitest-fl-bench",
    description = "Generates buggy programs, and measures pitest-fl's accuracy and speed.",
    subcommands = {
      GenerateCommand.class,
      ThroughputCommand.class,
      MaterializeCommand.class,
      SeedCommand.class,
      ScaleCommand.class,
      AccuracyCommand.class,
      RerankCommand.class,
      FitCommand.class,
      PreconditionsCommand.class,
      SpeedCommand.class,
      AgreeCommand.class
    })
public final class Bench {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Bench() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  public static CommandLine commandLine() {
    return new CommandLine(new Bench())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              if (!(exception instanceof Refusal || exception instanceof RunnerException)) {
                throw exception;
              }
              command.getErr().println(command.getCommandName() + ": " + exception.getMessage());
              return CommandLine.ExitCode.USAGE;
            });
  }
}
