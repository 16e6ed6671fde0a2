package io.github.pitestfl.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A copy of one of the small Maven projects in {@code src/it}, built by real Maven. */
public record Fixture(Path directory) {
  private static final Path FIXTURES = Path.of("src/it");
  private static final long MOST_MINUTES = 5;

  public static Fixture copy(String name, Path into) throws IOException {
    Files.createDirectories(into);
    Files.copy(
        FIXTURES.resolve("pom.xml"), into.resolve("pom.xml"), StandardCopyOption.REPLACE_EXISTING);
    try (Stream<Path> files = Files.walk(FIXTURES.resolve(name))) {
      for (Path file : files.toList()) {
        Files.copy(file, into.resolve(FIXTURES.relativize(file).toString()));
      }
    }
    return new Fixture(into.resolve(name));
  }

  /** The README's command. */
  public Built localize(String... options) throws IOException, InterruptedException {
    return maven(
        Stream.concat(Stream.of("test-compile", "pitest:mutationCoverage"), Stream.of(options))
            .toArray(String[]::new));
  }

  public Built maven(String... arguments) throws IOException, InterruptedException {
    return run(command(arguments));
  }

  public Built run(ProcessBuilder command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(directory.getParent(), "maven", ".log");
    Process maven = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    if (!maven.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
      maven.destroyForcibly();
      throw new AssertionError("Maven did not end:\n" + Files.readString(log));
    }
    return new Built(this, maven.exitValue(), new String(Files.readAllBytes(log), UTF_8));
  }

  public ProcessBuilder command(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of("mvn", "-B", "-ntp", "-Dplugin.jar=" + System.getProperty("plugin.jar")));
    command.add("-Dmaven.repo.local=" + System.getProperty("localRepository"));
    command.addAll(List.of(arguments));
    ProcessBuilder maven = new ProcessBuilder(command).directory(directory.toFile());
    // Builds this short end before the optimizing compiler pays off.
    maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    return maven;
  }

  public void replace(String file, String text, String with) throws IOException {
    String before = Files.readString(directory.resolve(file));
    assertThat(before).contains(text);
    Files.writeString(directory.resolve(file), before.replace(text, with));
  }

  /** The {@code path:line} of each line of the main sources that ends with this comment. */
  public List<String> marked(String comment) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(directory.resolve("src/main"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        List<String> lines = Files.readAllLines(file, StandardCharsets.ISO_8859_1);
        for (int line = 1; line <= lines.size(); line++) {
          if (lines.get(line - 1).endsWith("// " + comment)) {
            found.add(directory.relativize(file).toString().replace('\\', '/') + ":" + line);
          }
        }
      }
    }
    assertThat(found).as("lines marked '%s'", comment).isNotEmpty();
    return found;
  }
}
