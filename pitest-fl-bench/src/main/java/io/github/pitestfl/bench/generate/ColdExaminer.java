package io.github.pitestfl.bench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.variant.Variant;
import io.github.pitestfl.runner.TestJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests a variant in the plain way: one {@code javac}, then one JVM with JUnit 4's own runner. */
record ColdExaminer(Original original, Path scratch) {
  private static final int PATIENCE_MINUTES = 5;
  private static final Pattern SUMMARY =
      Pattern.compile("(?m)^(?:OK \\(\\d+ tests?\\)|Tests run: \\d+,  Failures: (\\d+))");

  /** How many tests fail; empty if it does not compile. */
  OptionalInt failures(Variant variant) throws IOException, InterruptedException {
    Path folder = scratch.resolve(variant.hash());
    Path source = folder.resolve(variant.file());
    Path log = folder.resolve("log");
    Folders.write(source, variant.text().getBytes(UTF_8));
    String classPath =
        Stream.concat(
                Stream.of(folder, original.testOutput(), original.classes()),
                original.libraries().stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    String javac = Path.of(TestJvm.ownJava()).resolveSibling("javac").toString();
    if (!run(
        log,
        List.of(
            javac,
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            classPath,
            "-d",
            folder.toString(),
            source.toString()))) {
      return OptionalInt.empty();
    }
    List<String> java =
        new ArrayList<>(
            List.of(TestJvm.ownJava(), "-ea", "-cp", classPath, "org.junit.runner.JUnitCore"));
    java.addAll(original.testClasses());
    run(log, java);
    Matcher summary = SUMMARY.matcher(new String(Files.readAllBytes(log), UTF_8));
    if (!summary.find()) {
      throw new Refusal(
          "JUnitCore gave no result; the comparison needs a project with JUnit 4 tests");
    }
    return OptionalInt.of(summary.group(1) == null ? 0 : Integer.parseInt(summary.group(1)));
  }

  /** Not sampled as Maven's runs are, since that would slow this side down. */
  private boolean run(Path log, List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .directory(original.module().toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
        throw new Refusal("a variant that ended in a worker did not end in a JVM of its own");
      }
      return process.exitValue() == 0;
    } finally {
      process.destroyForcibly();
    }
  }
}
