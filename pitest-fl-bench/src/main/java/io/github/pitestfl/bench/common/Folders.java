package io.github.pitestfl.bench.common;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Checks and listings of folders. */
public final class Folders {
  private Folders() {}

  /** In the same order on every file system. */
  public static List<Path> children(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new Refusal(folder + " is not a directory");
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    }
  }

  /**
   * The files at any depth, named from the folder with {@code /}, sorted; none if it is missing.
   */
  public static List<String> files(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }

  public static void requireNewOrEmpty(Path folder) throws IOException {
    if (Files.exists(folder) && !children(folder).isEmpty()) {
      throw new Refusal(folder + " is not empty; name a new or empty directory");
    }
  }

  public static void delete(Path path) throws IOException {
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      PathUtils.delete(path);
    }
  }

  public static void write(Path file, byte[] content) throws IOException {
    PathUtils.createParentDirectories(file);
    Files.write(file, content);
  }
}
