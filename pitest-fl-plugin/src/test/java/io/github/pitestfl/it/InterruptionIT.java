package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However Maven ends, it leaves no JVM and no file behind. */
class InterruptionIT {
  private static final String WORKER = "io.github.pitestfl.worker.WorkerMain";
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @ParameterizedTest(name = "killed: {0}")
  @ValueSource(booleans = {false, true})
  void leavesNothingBehind(boolean killed, @TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("muse", folder);
    // Hangs only under a mutant, so that Maven is stopped in the middle of the experiments.
    project.replace(
        "src/test/java/demo/SumsTest.java",
        "public void added() {",
        """
        public void added() throws Exception {
          if (sums.combined(2, 3) != 6) {
            new java.io.File("target/waiting").createNewFile();
            new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
          }
        """);
    List<Path> tree = outsideTarget(project);
    Path temporary = Files.createDirectory(folder.resolve("temporary"));
    ProcessBuilder command =
        project.command("test-compile", "pitest:mutationCoverage", "-Dfl.mode=full");
    command.environment().merge("MAVEN_OPTS", " -Djava.io.tmpdir=" + temporary, String::concat);
    Process maven =
        command
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("maven.log").toFile())
            .start();
    try {
      await(() -> Files.exists(project.directory().resolve("target/waiting")));
      assertThat(workers(temporary)).isNotEmpty();
      assertThat(ours(temporary)).isNotEmpty();
      if (!killed) {
        maven.destroy();
        maven.waitFor();
      }
    } finally {
      maven.destroyForcibly().waitFor();
    }

    await(() -> workers(temporary).isEmpty());
    assertThat(ours(temporary)).isEmpty();
    assertThat(outsideTarget(project)).isEqualTo(tree);
  }

  private static List<ProcessHandle> workers(Path temporary) {
    return ProcessHandle.allProcesses()
        .filter(
            process ->
                process
                    .info()
                    .commandLine()
                    .filter(line -> line.contains(WORKER) && line.contains(temporary.toString()))
                    .isPresent())
        .toList();
  }

  /** Maven's console library leaves files of its own when it is killed. */
  private static List<String> ours(Path temporary) {
    return Stream.of(temporary.toFile().list()).filter(name -> !name.contains("jansi")).toList();
  }

  private static List<Path> outsideTarget(Fixture project) throws IOException {
    try (Stream<Path> files = Files.walk(project.directory())) {
      return files
          .filter(file -> !file.startsWith(project.directory().resolve("target")))
          .sorted()
          .toList();
    }
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime() - end).as("time past the limit").isNegative();
      Thread.sleep(20);
    }
  }
}
