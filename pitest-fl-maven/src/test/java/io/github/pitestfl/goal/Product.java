package io.github.pitestfl.goal;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/**
 * The jars of this build, installed as a user would have them. Their repository links to the real
 * one for everything else, so the real one never holds them and nothing is downloaded twice.
 */
final class Product {
  static final String VERSION = System.getProperty("product.version");
  static final String GOAL = "io.github.pitestfl:pitest-fl-maven:" + VERSION + ":localize";
  static final String PLUGIN_JAR =
      "../pitest-fl-plugin/target/pitest-fl-plugin-" + VERSION + ".jar";
  static final Path REPOSITORY = install(Path.of("target/a repository [1]").toAbsolutePath());

  private Product() {}

  static Built maven(Fixture project, String... arguments)
      throws IOException, InterruptedException {
    return project.maven(
        Stream.concat(
                Stream.of("-Dmaven.repo.local=" + REPOSITORY, "-Dproduct.version=" + VERSION),
                Stream.of(arguments))
            .toArray(String[]::new));
  }

  static Built run(Fixture project, ProcessBuilder command)
      throws IOException, InterruptedException {
    return project.run(command.directory(project.directory().toFile()));
  }

  /** The same run, as seen from one module of a reactor. */
  static Built in(String module, Built built) {
    Fixture part = new Fixture(built.fixture().directory().resolve(module));
    return new Built(part, built.exitCode(), built.output());
  }

  private static Path install(Path repository) {
    try {
      Path real = Path.of(System.getProperty("localRepository"));
      Path folder = repository;
      for (Path part : Path.of("io/github/pitestfl")) {
        linkAllBut(part, real, Files.createDirectories(folder));
        real = real.resolve(part);
        folder = folder.resolve(part);
      }
      put("../pom.xml", folder, "parent", "pom");
      put("../pitest-fl-plugin/dependency-reduced-pom.xml", folder, "plugin", "pom");
      put(PLUGIN_JAR, folder, "plugin", "jar");
      put("pom.xml", folder, "maven", "pom");
      put("target/pitest-fl-maven-" + VERSION + ".jar", folder, "maven", "jar");
      return repository;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void linkAllBut(Path own, Path real, Path into) throws IOException {
    try (Stream<Path> groups = Files.list(real)) {
      for (Path group : groups.toList()) {
        Path link = into.resolve(group.getFileName());
        if (!group.endsWith(own) && Files.notExists(link, LinkOption.NOFOLLOW_LINKS)) {
          Files.createSymbolicLink(link, group);
        }
      }
    }
  }

  private static void put(String file, Path group, String module, String extension)
      throws IOException {
    String artifact = "pitest-fl-" + module;
    Path folder = Files.createDirectories(group.resolve(artifact).resolve(VERSION));
    Files.copy(
        Path.of(file),
        folder.resolve(artifact + "-" + VERSION + "." + extension),
        StandardCopyOption.REPLACE_EXISTING);
  }
}
