package io.github.pitestfl.bench.scale;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "scale",
    description = "Writes synthetic red projects, in pairs that differ tenfold in one dimension.")
public final class ScaleCommand implements Callable<Integer> {
  private static final List<Integer> FACTORS = List.of(1, 10);

  @Parameters(paramLabel = "OUT", description = "A new or empty directory.")
  Path out = Path.of("");

  @Option(
      names = "--dimensions",
      split = ",",
      paramLabel = "NAME",
      description = "Some of ${COMPLETION-CANDIDATES} (default: all).")
  Set<Dimension> dimensions = EnumSet.allOf(Dimension.class);

  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException {
    Folders.requireNewOrEmpty(out);
    for (Dimension dimension : dimensions) {
      for (int factor : FACTORS) {
        new SyntheticProject(out, dimension, factor).write();
      }
    }
    console.progress("Wrote " + dimensions.size() * FACTORS.size() + " projects to " + out);
    return 0;
  }
}
