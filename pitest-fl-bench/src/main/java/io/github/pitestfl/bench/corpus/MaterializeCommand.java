package io.github.pitestfl.bench.corpus;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.corpus.Manifest.Case;
import io.github.pitestfl.bench.maven.Jars;
import io.github.pitestfl.bench.maven.Maven;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "materialize",
    description =
        "Writes a corpus case as a standalone Maven project, with its ground truth in fault.json.")
public final class MaterializeCommand implements Callable<Integer> {
  private static final String ALL = "all";

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "CASE",
      description = "A case's id, or 'all' to write each case to DIR/<id>.")
  @Nullable String id;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DIR",
      description = "A new or empty directory.")
  @Nullable Path directory;

  @Option(names = "--list", description = "Print the case ids.")
  boolean list;

  @Option(names = "--fixed", description = "Write the version without the bug.")
  boolean fixed;

  @Option(
      names = "--cases",
      paramLabel = "FILE",
      description = "Another manifest in the format of cases.json.")
  @Nullable Path cases;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where source jars are kept (default: ${DEFAULT-VALUE}).")
  Path cache =
      Path.of(
          requireNonNullElse(
              System.getenv("XDG_CACHE_HOME"), System.getProperty("user.home") + "/.cache"),
          "fault-corpus");

  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Manifest manifest = cases == null ? Manifest.bundled() : Json.read(cases, Manifest.class);
    if (list) {
      manifest.cases().forEach(each -> console.print(each.id()));
      return 0;
    }
    if (id == null || directory == null) {
      throw new Refusal("give CASE and DIR, or --list");
    }
    List<Case> wanted = id.equals(ALL) ? manifest.cases() : List.of(manifest.find(id));
    Folders.requireNewOrEmpty(directory);
    for (Case each : wanted) {
      Path project = id.equals(ALL) ? directory.resolve(each.id()) : directory;
      new CaseWriter(new Jars(maven, cache), manifest.subjectOf(each), project).write(each, fixed);
      console.progress("Wrote " + project);
    }
    return 0;
  }
}
