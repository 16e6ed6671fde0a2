package io.github.pitestfl.protocol;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Temporary directories are removed by whichever end outlives the other. */
public final class Folders {
  private Folders() {}

  /** As far as it can be done; links are not followed. */
  public static void delete(Path folder) {
    File[] children = Files.isSymbolicLink(folder) ? null : folder.toFile().listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child.toPath());
    }
    folder.toFile().delete();
  }
}
