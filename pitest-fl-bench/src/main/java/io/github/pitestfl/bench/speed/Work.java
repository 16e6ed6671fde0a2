package io.github.pitestfl.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pitestfl.evidence.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a run's executor did: how many mutants it had, and how long it took over them. */
record Work(int mutants, double seconds) {
  private static final Pattern PIT_SUMMARY =
      Pattern.compile("(?s)> run mutation analysis : ([^\\n]*).*?>> Generated (\\d+) mutations");
  private static final Pattern TIME_PART = Pattern.compile("(\\d+) (hours|minutes|seconds)");
  private static final Map<String, Integer> SECONDS_IN =
      Map.of("hours", 3600, "minutes", 60, "seconds", 1);

  static Work of(Evidence evidence) {
    return new Work(
        evidence.mutants().size(), evidence.run().millis().getOrDefault("experiments", 0L) / 1e3);
  }

  /** PIT rounds its time down to whole seconds. Empty if it did not get to its summary. */
  static Optional<Work> inPitLog(Path log) throws IOException {
    Matcher summary = PIT_SUMMARY.matcher(new String(Files.readAllBytes(log), UTF_8));
    if (!summary.find()) {
      return Optional.empty();
    }
    int seconds =
        TIME_PART
            .matcher(summary.group(1))
            .results()
            .mapToInt(
                part -> Integer.parseInt(part.group(1)) * SECONDS_IN.getOrDefault(part.group(2), 0))
            .sum();
    return Optional.of(new Work(Integer.parseInt(summary.group(2)), seconds));
  }
}
