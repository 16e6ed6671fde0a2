package io.github.pitestfl.bench.corpus;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.maven.Maven;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Fetches source jars with Maven, once. */
final class SourceJars {
  private final Maven maven;
  private final Path cache;

  SourceJars(Maven maven, Path cache) {
    this.maven = maven;
    this.cache = cache.toAbsolutePath();
  }

  /** The jar of {@code group:artifact:version}, as a file system that the caller closes. */
  FileSystem open(String coordinates, String classifier) throws IOException, InterruptedException {
    String[] parts = coordinates.split(":");
    String name = String.join("-", parts[1], parts[2], classifier) + ".jar";
    Path jar = cache.resolve(name);
    if (!Files.exists(jar)) {
      Path scratch = Files.createTempDirectory(Files.createDirectories(cache), "fetch");
      try {
        String artifact = coordinates + ":jar:" + classifier;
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
    return FileSystems.newFileSystem(jar);
  }
}
