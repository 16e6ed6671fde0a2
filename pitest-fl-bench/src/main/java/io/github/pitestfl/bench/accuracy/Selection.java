package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Picks the cases in a directory. */
final class Selection {
  static final String HELP = "Case ids, or prefixes that end before a dash: cli-02,csv.";

  private Selection() {}

  /**
   * The subfolders that hold the marker file and, unless {@code only} is empty, are named by it.
   */
  static List<Path> folders(Path directory, String marker, List<String> only) throws IOException {
    List<Path> all =
        Folders.children(directory).stream()
            .filter(folder -> Files.exists(folder.resolve(marker)))
            .toList();
    if (all.isEmpty()) {
      throw new Refusal(directory + " has no subdirectory with a " + marker);
    }
    for (String name : only) {
      if (all.stream().noneMatch(folder -> matches(folder, name))) {
        throw new Refusal(directory + " has no case " + name);
      }
    }
    return all.stream()
        .filter(folder -> only.isEmpty() || only.stream().anyMatch(name -> matches(folder, name)))
        .toList();
  }

  private static boolean matches(Path folder, String name) {
    return (folder.getFileName() + "-").startsWith(name + "-");
  }
}
