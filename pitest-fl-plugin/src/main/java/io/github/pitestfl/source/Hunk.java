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
    return diff(path, List.of(this), hidden);
  }

  /**
   * @param hunks of one file, each of which {@link #endsWellBefore} the next
   */
  public static String diff(String path, List<Hunk> hunks, IntPredicate hidden) {
    StringBuilder out = new StringBuilder("--- a/" + path + "\n+++ b/" + path + "\n");
    int growth = 0;
    boolean lacksContext = false;
    for (Hunk each : hunks) {
      Hunk hunk = each.withoutNeighbour();
      hunk.write(out, growth, hidden);
      growth += hunk.growth();
      lacksContext |= hunk.end < hunk.before.size() && hidden.test(hunk.end);
    }
    // Otherwise git takes a hunk without trailing context for the end of the file.
    String advice =
        "# The next line cannot be shown, so apply this with: git apply --unidiff-zero\n";
    return (lacksContext ? advice : "") + out;
  }

  /** Whether the two have room for their context between them. */
  public boolean endsWellBefore(Hunk later) {
    return later.start - end > 2 * CONTEXT;
  }

  private Hunk withoutNeighbour() {
    if (added.isEmpty()) {
      return this;
    }
    if (before.get(end - 1).equals(added.get(added.size() - 1))) {
      return new Hunk(before, start, end - 1, added.subList(0, added.size() - 1));
    }
    return before.get(start).equals(added.get(0))
        ? new Hunk(before, start + 1, end, added.subList(1, added.size()))
        : this;
  }

  private int growth() {
    return added.size() - (end - start);
  }

  private void write(StringBuilder out, int shift, IntPredicate hidden) {
    int from = start;
    while (from > Math.max(0, start - CONTEXT) && !hidden.test(from - 1)) {
      from--;
    }
    int to = end;
    while (to < Math.min(before.size(), end + CONTEXT) && !hidden.test(to)) {
      to++;
    }
    int newSize = to - from + growth();
    int newFrom = shift + (newSize == 0 ? from : from + 1);
    out.append("@@ -" + (from + 1) + "," + (to - from) + " +" + newFrom + "," + newSize + " @@\n");
    append(out, ' ', before.subList(from, start));
    append(out, '-', before.subList(start, end));
    append(out, '+', added);
    append(out, ' ', before.subList(end, to));
  }

  private static void append(StringBuilder out, char sign, List<String> lines) {
    lines.forEach(
        line ->
            out.append(sign)
                .append(line)
                .append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"));
  }
}
