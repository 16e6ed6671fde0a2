package io.github.pitestfl.maven;

import io.github.pitestfl.localize.Build;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Surefire's last run left behind, as a check on a suite that is green here. */
final class SurefireReports {
  private static final Pattern FAILED = Pattern.compile("<<< (FAILURE|ERROR)!");
  private static final int MOST_NAMES = 5;

  private SurefireReports() {}

  /** A sentence on the test classes that failed there, if nothing has been compiled since. */
  static Optional<String> disagreement(Path folder, Build build) {
    List<String> failed =
        build.jvm().selection().classes().stream()
            .filter(name -> showsCurrentFailure(folder.resolve(name + ".txt"), build))
            .limit(MOST_NAMES)
            .toList();
    return failed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "In Surefire's last run of the same code, tests failed in "
                + String.join(", ", failed)
                + ". They may be flaky, or fail only in parallel, on the module path or with other options.");
  }

  private static boolean showsCurrentFailure(Path report, Build build) {
    try {
      if (!Files.exists(report)
          || !FAILED.matcher(Files.readString(report, StandardCharsets.ISO_8859_1)).find()) {
        return false;
      }
      long written = report.toFile().lastModified();
      for (Path root :
          Stream.concat(build.codeRoots().stream(), build.testRoots().stream())
              .filter(Files::exists)
              .toList()) {
        try (Stream<Path> files = Files.walk(root)) {
          if (files
              .map(Path::toFile)
              .anyMatch(file -> file.isFile() && file.lastModified() > written)) {
            return false;
          }
        }
      }
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + report, e);
    }
  }
}
