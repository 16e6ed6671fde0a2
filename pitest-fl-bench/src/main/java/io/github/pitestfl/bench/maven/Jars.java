package io.github.pitestfl.bench.maven;

import io.github.pitestfl.bench.common.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fetches jars with Maven into a folder, once. */
public record Jars(Maven maven, Path cache) {
  private static final Pattern JUNIT_PLATFORM = Pattern.compile("junit-platform-engine-(.+)\\.jar");

  /**
   * Adds the JUnit Platform's launcher in the version of the project's engine, as Surefire does.
   */
  public List<Path> withLauncher(List<Path> libraries) throws IOException, InterruptedException {
    List<Path> all = new ArrayList<>(libraries);
    for (Path library : libraries) {
      Matcher platform = JUNIT_PLATFORM.matcher(String.valueOf(library.getFileName()));
      if (platform.matches()) {
        all.add(get("org.junit.platform:junit-platform-launcher:" + platform.group(1), ""));
      }
    }
    return all;
  }

  /**
   * The jar of {@code group:artifact:version} with that classifier, or with none if it is empty.
   */
  public Path get(String coordinates, String classifier) throws IOException, InterruptedException {
    String[] parts = coordinates.split(":");
    String name =
        parts[1] + "-" + parts[2] + (classifier.isEmpty() ? "" : "-" + classifier) + ".jar";
    Path jar = cache.toAbsolutePath().resolve(name);
    if (!Files.exists(jar)) {
      Path scratch =
          Files.createTempDirectory(Files.createDirectories(cache.toAbsolutePath()), "fetch");
      try {
        String artifact = coordinates + (classifier.isEmpty() ? "" : ":jar:" + classifier);
        maven.require(
            "Maven could not fetch " + artifact,
            scratch,
            scratch.resolve("log"),
            List.of(
                Maven.DEPENDENCY_PLUGIN + ":copy",
                "-Dartifact=" + artifact,
                "-DoutputDirectory=" + scratch));
        Files.move(scratch.resolve(name), jar, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Folders.delete(scratch);
      }
    }
    return jar;
  }
}
