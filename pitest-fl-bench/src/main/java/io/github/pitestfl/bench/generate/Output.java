package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.corpus.Fault;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the buggy projects go, and where all that gives their faults away goes. */
final class Output {
  private static final String DIFF = "bug.diff";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Gets one project a bug. Give it again to resume.")
  Path projects = Path.of("");

  @Option(
      names = "--answers",
      paramLabel = "DIR",
      description =
          "Keep each fault.json and diff, the log and the summary page here, apart from the projects.")
  @Nullable Path apart;

  Path answers() {
    return requireNonNullElse(apart, projects);
  }

  void check(Path project) throws IOException {
    for (Path folder : List.of(projects, answers())) {
      if (folder.toFile().getCanonicalFile().toPath().startsWith(project.toRealPath())) {
        throw new Refusal(
            folder + " is inside the project, which is never modified; name another directory");
      }
      if (!Journal.existsIn(answers())) {
        Folders.requireNewOrEmpty(folder);
      }
    }
  }

  /**
   * Nothing is deleted, since someone may have begun to debug a project that an earlier run wrote.
   */
  void write(Bug bug, ProjectFiles source, Charset charset) throws IOException {
    Path project = projects.resolve(bug.fault().id());
    if (!Files.exists(project)) {
      Path partial = projects.resolve("." + bug.fault().id());
      Folders.delete(partial);
      source.copyTo(partial);
      Files.writeString(partial.resolve(bug.variant().file()), bug.variant().text(), charset);
      Files.move(partial, project);
    }
    Path answer = answers().resolve(bug.fault().id());
    Folders.write(answer.resolve(DIFF), (String.join("\n", bug.diff()) + "\n").getBytes(charset));
    Json.write(answer.resolve(Fault.FILE_NAME), bug.fault());
  }
}
