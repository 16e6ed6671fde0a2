package io.github.pitestfl.source;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where the lines of a text start. Lines count from 1, and offsets from 0. */
public final class LineIndex {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final int[] starts;
  private final int length;

  public LineIndex(String text) {
    starts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
    length = text.length();
  }

  public int lineAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The text's end, for a line past the last. */
  public int startOf(int line) {
    return line <= starts.length ? starts[line - 1] : length;
  }
}
