package io.github.pitestfl.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The small project whose variants loop, overflow the stack and exit. */
public final class Hazards {
  public static final Path GREEN = Path.of("src/test/resources/hazards");

  private Hazards() {}

  /** A copy in which one test fails, and another passes through the same lines. */
  public static Path red(Path folder) throws IOException {
    Path project = folder.resolve("red");
    FileUtils.copyDirectory(GREEN.toFile(), project.toFile());
    Path source = project.resolve("src/main/java/hazards/Hazards.java");
    Files.writeString(source, Files.readString(source).replace("total += n;", "total += n * n;"));
    return project;
  }
}
