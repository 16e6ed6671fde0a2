package io.github.pitestfl.bench.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Option;

/** The {@code mvn} on the PATH, and the options with which a command runs it. */
public final class Maven {
  /** The version of the dependency plugin, which fetches jars and resolves class paths. */
  static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1";

  private static final int ERROR_LINES = 12;

  @Option(names = "--offline", description = "Run Maven offline.")
  boolean offline;

  @Option(
      names = "--cap",
      paramLabel = "SECONDS",
      description = "Stop any one run after this long (default: ${DEFAULT-VALUE}).")
  long capSeconds = 1800;

  public Usage run(Path directory, Path log, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B", "-ntp"));
    if (offline) {
      command.add("-o");
    }
    command.addAll(arguments);
    return launch(directory, log, command);
  }

  /** Runs any command under the same cap. */
  Usage launch(Path directory, Path log, List<String> command)
      throws IOException, InterruptedException {
    PathUtils.createParentDirectories(log);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    try {
      return ProcessTree.run(builder, Duration.ofSeconds(capSeconds));
    } catch (IOException e) {
      throw new Refusal(
          "cannot start " + command.get(0) + "; is it on the PATH? " + e.getMessage(), e);
    }
  }

  /** The arguments that write a project's test class path to a file, for {@link #readClassPath}. */
  public static List<String> writeClassPath(String file) {
    return List.of(DEPENDENCY_PLUGIN + ":build-classpath", "-Dmdep.outputFile=" + file);
  }

  public static List<Path> readClassPath(Path file) throws IOException {
    return Stream.of(StringUtils.split(Files.readString(file), File.pathSeparator))
        .map(Path::of)
        .toList();
  }

  /** Refuses with {@code problem} and Maven's own first errors unless the build succeeds. */
  public void require(String problem, Path directory, Path log, List<String> arguments)
      throws IOException, InterruptedException {
    Usage usage = run(directory, log, arguments);
    if (usage.capped()) {
      throw new Refusal(problem + ": Maven was stopped after " + capSeconds + " s; raise --cap");
    }
    if (!usage.succeeded()) {
      throw new Refusal(problem + ":\n" + errors(log));
    }
  }

  static String errors(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8)
        .lines()
        .filter(line -> line.matches("\\[ERROR] +\\S.*"))
        .takeWhile(line -> !line.contains("To see the full stack trace"))
        .distinct()
        .limit(ERROR_LINES)
        .collect(joining("\n"));
  }
}
