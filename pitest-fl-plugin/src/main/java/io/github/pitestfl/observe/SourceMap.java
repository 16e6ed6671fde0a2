package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * Where a class's line numbers come from. Kotlin numbers inlined code past the end of the file, and
 * says what those numbers mean in a JSR 45 source map.
 */
final class SourceMap {
  private static final Pattern FILE = Pattern.compile("(?m)^\\+ (\\d+) (.+)\\n(.+)$");
  private static final Pattern RANGE =
      Pattern.compile("(?m)^(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)(?:,(\\d+))?$");

  /** Those of the inlined functions come first, and then those of the places that call them. */
  private final List<Range> ranges = new ArrayList<>();

  private final ClassNode type;

  /**
   * @param className internal name of a class that was compiled from the file
   */
  record Origin(String className, String sourceFile, int line) {}

  private record Range(Origin first, int count, int start, int stride) {
    boolean holds(int line) {
      return line >= start && line < start + count * stride;
    }

    Origin originOf(int line) {
      return new Origin(first.className, first.sourceFile, first.line + (line - start) / stride);
    }
  }

  /**
   * @param isProjects is given an internal class name
   */
  SourceMap(ClassNode type, Predicate<String> isProjects) {
    this.type = type;
    for (String stratum : requireNonNullElse(type.sourceDebug, "").split("\\*S ")) {
      if (stratum.startsWith("Kotlin")) {
        read(stratum);
      }
    }
    ranges.removeIf(range -> !isProjects.test(range.first.className));
  }

  private void read(String stratum) {
    Map<String, MatchResult> files = new HashMap<>();
    FILE.matcher(stratum).results().forEach(file -> files.put(file.group(1), file));
    for (MatchResult range : RANGE.matcher(stratum).results().toList()) {
      MatchResult file = files.get(range.group(2));
      if (file != null) {
        Origin first = new Origin(file.group(3), file.group(2), number(range.group(1)));
        ranges.add(
            new Range(
                first, number(range.group(3)), number(range.group(4)), number(range.group(5))));
      }
    }
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 1 : Integer.parseInt(digits);
  }

  /** A library's inlined code counts as the line that calls it. Empty where no line is known. */
  Optional<Origin> originOf(int line) {
    if (ranges.isEmpty() && line > 0) {
      return Optional.of(new Origin(type.name, Sources.fileNameOf(type), line));
    }
    return ranges.stream()
        .filter(range -> range.holds(line))
        .findFirst()
        .map(range -> range.originOf(line));
  }
}
