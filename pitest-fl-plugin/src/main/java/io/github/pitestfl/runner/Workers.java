package io.github.pitestfl.runner;

import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.protocol.Folders;
import io.github.pitestfl.protocol.Setup;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Starts workers for one project. Closing it, or Maven's end, leaves no JVM and no file behind. */
public final class Workers implements AutoCloseable {
  /** JaCoCo would count experiments as the user's coverage, and a debugger would wait for one. */
  private static final String INTRUDER =
      "-javaagent:[^=]*jacoco[^/\\\\=]*\\.jar(=.*)?|-agentlib:jdwp.*|-Xrunjdwp.*";

  private final TestJvm jvm;
  private final Program program;
  private final Path folder;
  private final Set<Worker> running = ConcurrentHashMap.newKeySet();
  private final Thread onShutdown = new Thread(this::cleanUp);
  private final AtomicInteger started = new AtomicInteger();
  private volatile boolean closed;

  public Workers(TestJvm jvm, Program program) {
    this.jvm = jvm;
    this.program = program;
    try {
      folder = Files.createTempDirectory("pitest-fl").toRealPath();
      Runtime.getRuntime().addShutdownHook(onShutdown);
      WorkerJar.write(folder.resolve("probe.jar"), folder.resolve("worker.jar"));
      // A class path can be longer than a command line.
      String classPath =
          jvm.classPath().stream()
              .map(Path::toString)
              .collect(Collectors.joining(File.pathSeparator));
      Files.writeString(
          folder.resolve("classpath"),
          "-cp \"" + classPath.replace("\\", "\\\\").replace("\"", "\\\"") + "\"",
          Charset.forName(System.getProperty("native.encoding")));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write to the temporary directory", e);
    }
  }

  /**
   * A worker for many short trials, which starts at once and is replaced whenever it dies.
   *
   * @param heapBytes more than the tests need; a mutant that wants more has run away
   * @param effects what the unmutated tests did outside the JVM; see {@code Guard}
   */
  public Lane lane(long heapBytes, Set<String> effects) {
    List<String> tuning =
        new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods"));
    if (jvm.arguments().stream().noneMatch(given -> given.matches("-XX:.*GC|-Xms.*|-Xmn.*"))) {
      tuning.addAll(List.of("-XX:+UseSerialGC", "-Xms32m", "-Xmx" + (heapBytes >> 20) + "m"));
    }
    return new Lane(() -> start(tuning, true), effects);
  }

  boolean startsJvmPerClass() {
    return jvm.selection().jvmPerClass();
  }

  Worker start(boolean withProbes) {
    return start(List.of(), withProbes);
  }

  private synchronized Worker start(List<String> tuning, boolean withProbes) {
    if (closed) {
      throw new RunnerException("The run was interrupted.");
    }
    try {
      Path temporary = Files.createDirectory(folder.resolve("tmp" + started.incrementAndGet()));
      List<String> command = new ArrayList<>(List.of(jvm.java(), "-XX:-UsePerfData"));
      command.add("-XX:-OmitStackTraceInFastThrow");
      command.add("-XX:-CreateCoredumpOnCrash");
      command.add("-XX:ErrorFile=" + temporary.resolve("crash.log"));
      command.add("-Djava.io.tmpdir=" + temporary);
      command.add("-Xbootclasspath/a:" + folder.resolve("probe.jar"));
      command.add("-javaagent:" + folder.resolve("worker.jar"));
      command.addAll(tuning);
      jvm.arguments().stream().filter(each -> !each.matches(INTRUDER)).forEach(command::add);
      command.addAll(
          List.of("@" + folder.resolve("classpath"), WorkerJar.MAIN_CLASS, folder.toString()));
      ProcessBuilder process =
          new ProcessBuilder(command).directory(jvm.workingDirectory().toFile());
      process.environment().putAll(jvm.environment());
      Worker worker = new Worker(process, setup(withProbes), program, running::remove);
      running.add(worker);
      return worker;
    } catch (IOException e) {
      throw new RunnerException("Cannot start " + jvm.java() + ": " + e.getMessage());
    }
  }

  private Setup setup(boolean withProbes) {
    Setup setup = new Setup();
    if (withProbes) {
      setup.projectClasses.addAll(program.classes().codeNames());
      setup.projectClasses.addAll(program.classes().testNames());
    }
    setup.hookedClasses.addAll(program.hookedClasses());
    program.classes().roots().forEach(root -> setup.projectRoots.add(root.toString()));
    jvm.buildDirectories().forEach(build -> setup.buildDirectories.add(build.toString()));
    setup.systemProperties.putAll(jvm.systemProperties());
    Selection tests = jvm.selection();
    setup.testClasses.addAll(tests.classes());
    setup.skippedMethods.addAll(tests.skippedMethods());
    tests.suiteFiles().forEach(file -> setup.suiteFiles.add(file.toString()));
    setup.includedGroups.addAll(tests.includedGroups());
    setup.excludedGroups.addAll(tests.excludedGroups());
    return setup;
  }

  private synchronized void cleanUp() {
    closed = true;
    List.copyOf(running).forEach(Worker::close);
    Folders.delete(folder);
  }

  @Override
  public void close() {
    if (!closed) {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
      cleanUp();
    }
  }
}
