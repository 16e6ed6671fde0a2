package io.github.pitestfl.source;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * One run of changed lines, and its unified diff. Line ends stay as they are in the file, since
 * {@code git apply} compares bytes.
 *
 * @param before every line of the file, with its line end
 * @param start index of the first line that is replaced
 * @param end index after the last one
 * @param added what takes their place
 */
public record Hunk(List<String> before, int start, int end, List<String> added) {
  private static final int CONTEXT = 3;

  /** An insertion takes a neighbouring line with it, so that there is always a line to point at. */
  public static Hunk between(String oldText, String newText) {
    List<String> before = List.of(oldText.split("(?<=\n)"));
    List<String> after = newText.isEmpty() ? List.of() : List.of(newText.split("(?<=\n)"));
    int start = 0;
    while (start < Math.min(before.size() - 1, after.size())
        && before.get(start).equals(after.get(start))) {
      start++;
    }
    int end = before.size();
    int newEnd = after.size();
    while (end > start + 1 && newEnd > start && before.get(end - 1).equals(after.get(newEnd - 1))) {
      end--;
      newEnd--;
    }
    return new Hunk(before, start, end, after.subList(start, newEnd));
  }

  /** The new lines without their line ends. */
  public List<String> replacement() {
    return String.join("", added).lines().toList();
  }

  /**
   * @param path from the root of the repository
   * @param hidden says of a line's index whether the context must stop short of it
   */
  public String diff(String path, IntPredicate hidden) {
    int from = start;
    while (from > Math.max(0, start - CONTEXT) && !hidden.test(from - 1)) {
      from--;
    }
    int to = end;
    while (to < Math.min(before.size(), end + CONTEXT) && !hidden.test(to)) {
      to++;
    }
    StringBuilder out = new StringBuilder();
    if (to == end && end < before.size()) {
      // Otherwise git takes a hunk without trailing context for the end of the file.
      out.append("# A secret follows, so apply this with: git apply --unidiff-zero\n");
    }
    int newSize = to - from - (end - start) + added.size();
    out.append("--- a/" + path + "\n+++ b/" + path + "\n");
    out.append(
        "@@ -"
            + (from + 1)
            + ","
            + (to - from)
            + " +"
            + (newSize == 0 ? from : from + 1)
            + ","
            + newSize
            + " @@\n");
    append(out, ' ', before.subList(from, start));
    append(out, '-', before.subList(start, end));
    append(out, '+', added);
    append(out, ' ', before.subList(end, to));
    return out.toString();
  }

  private static void append(StringBuilder out, char sign, List<String> lines) {
    lines.forEach(
        line ->
            out.append(sign)
                .append(line)
                .append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"));
  }
}
