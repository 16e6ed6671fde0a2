package io.github.pitestfl.bench.maven;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The plugin jar to measure, and the options to give it. */
public final class PluginOptions {
  static final String GROUP = "io.github.pitestfl";
  static final String ARTIFACT = "pitest-fl-plugin";

  @Option(
      names = "--plugin-jar",
      paramLabel = "JAR",
      description = "The plugin to measure (default: the one built beside this jar).")
  @Nullable Path jar;

  @Option(
      names = "-D",
      paramLabel = "KEY=VALUE",
      description = "A property for the localizer's runs, such as -Dfl.mode=full.")
  Map<String, String> properties = new TreeMap<>();

  /** Copies the jar into the folder, so that a rebuild cannot change it during a long benchmark. */
  public Path copyJarTo(Path folder) throws IOException {
    Path original = jar == null ? builtJar() : jar;
    if (!Files.isRegularFile(original)) {
      throw new Refusal(original + " does not exist; check --plugin-jar");
    }
    Path copy = folder.resolve(ARTIFACT + ".jar").toAbsolutePath();
    Folders.write(copy, Files.readAllBytes(original));
    return copy;
  }

  /** Benchmarks run without the clue from git, even where a parent folder is a checkout. */
  public List<String> arguments() {
    Map<String, String> all = new TreeMap<>(Map.of("fl.since", "none"));
    all.putAll(properties);
    return all.entrySet().stream()
        .map(entry -> "-D" + entry.getKey() + "=" + entry.getValue())
        .toList();
  }

  /** The release that this jar belongs to. */
  static String version() throws IOException {
    String pom = "/META-INF/maven/" + GROUP + "/pitest-fl-bench/pom.properties";
    Properties properties = new Properties();
    properties.load(new ByteArrayInputStream(IOUtils.resourceToByteArray(pom)));
    return properties.getProperty("version");
  }

  private static Path builtJar() throws IOException {
    Path self =
        FileUtils.toFile(PluginOptions.class.getProtectionDomain().getCodeSource().getLocation())
            .toPath();
    Path target = self.resolveSibling("../../" + ARTIFACT + "/target").normalize();
    List<Path> built = Files.isDirectory(target) ? Folders.children(target) : List.of();
    return built.stream()
        .filter(
            file -> file.getFileName().toString().matches(ARTIFACT + "-[\\d.]+(-SNAPSHOT)?\\.jar"))
        .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
        .orElseThrow(
            () ->
                new Refusal(
                    "no plugin jar in " + target + "; run mvn package, or give --plugin-jar"));
  }
}
