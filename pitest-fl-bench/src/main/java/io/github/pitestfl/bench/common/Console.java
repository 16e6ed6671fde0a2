package io.github.pitestfl.bench.common;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command's output: results on standard output, progress on standard error. */
@Command
public final class Console {
  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  public void print(Object result) {
    requireNonNull(command).commandLine().getOut().println(result);
  }

  public void progress(String message) {
    requireNonNull(command).commandLine().getErr().println(message);
  }
}
