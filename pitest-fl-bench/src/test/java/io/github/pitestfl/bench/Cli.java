package io.github.pitestfl.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line. */
public record Cli(int exitCode, String out, String err) {

  public static Cli run(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Bench.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Cli(exitCode, out.toString(), err.toString());
  }

  public static Cli succeed(Object... arguments) {
    Cli run = run(arguments);
    assertThat(run.exitCode).as(run.out + run.err).isZero();
    return run;
  }

  /** The message of a command that must refuse its input. */
  public static String refusal(Object... arguments) {
    Cli run = run(arguments);
    assertThat(run.exitCode).as(run.out + run.err).isEqualTo(2);
    return run.err;
  }

  /** The cells of the first table row that starts with this one. */
  public List<String> row(String first) {
    return out.lines()
        .map(line -> Stream.of(line.split("\\|")).skip(1).map(String::strip).toList())
        .filter(cells -> cells.indexOf(first) == 0)
        .findFirst()
        .orElseThrow(() -> new AssertionError("No row " + first + " in\n" + out));
  }
}
