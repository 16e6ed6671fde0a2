package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.maven.Jars;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.runner.RunnerException;
import io.github.pitestfl.runner.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The plugin's workers on the original project, and the baseline run in them. */
final class Testbed implements AutoCloseable {
  private static final Duration TEST_TIMEOUT = Duration.ofMinutes(5);
  private static final long LEAST_HEAP = 512L << 20;

  final Classes classes;
  final Program program;
  final Baseline baseline;

  /** The JUnit Platform cannot be stopped in the middle of a class, as JUnit 4 can. */
  final boolean needsScouts;

  private final Workers workers;

  Testbed(Original original, Jars jars) throws IOException, InterruptedException {
    List<Path> classPath = new ArrayList<>(List.of(original.testOutput(), original.classes()));
    List<Path> libraries = jars.withLauncher(original.libraries());
    classPath.addAll(libraries);
    needsScouts = !libraries.equals(original.libraries());
    classes = new Classes(List.of(original.classes()), List.of(original.testOutput()), classPath);
    program = new Program(classes, List.of());
    workers = new Workers(Surefire.jvm(original, classPath), program);
    try {
      baseline = Baseline.run(workers, classes, original.testClasses(), TEST_TIMEOUT, test -> {});
    } catch (RunnerException e) {
      close();
      throw e;
    }
  }

  Lane newLane() {
    return workers.lane(Math.max(LEAST_HEAP, 2 * baseline.heapBytes()), baseline.effects());
  }

  @Override
  public void close() {
    workers.close();
    classes.close();
  }
}
