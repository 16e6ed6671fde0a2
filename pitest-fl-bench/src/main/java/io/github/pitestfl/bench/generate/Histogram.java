package io.github.pitestfl.bench.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A bar chart of whole numbers, laid out for the summary page. Heights are logarithmic, since the
 * good bugs are the rare ones.
 */
record Histogram(String title, String note, List<Bar> bars, List<Tick> ticks, List<Tick> levels) {
  private static final int MOST_BARS = 100;
  private static final int WIDTH = 900;
  private static final int HEIGHT = 200;
  private static final int TICKS = 10;

  /** {@code marked} is set on the bar of the correct program. */
  record Bar(int x, int y, int width, int height, String label, long count, boolean marked) {
    int centre() {
      return x + width / 2;
    }
  }

  record Tick(int at, String label) {}

  /**
   * Of the values from {@code low} to {@code high}. The correct value has a bar to itself where it
   * is the highest.
   */
  static Histogram of(String title, List<Long> values, long low, long high, long correct) {
    long step = (high - low) / MOST_BARS + 1;
    List<Long> starts =
        new ArrayList<>(
            LongStream.iterate(high, start -> start > low, start -> start - step).boxed().toList());
    starts.add(low);
    Collections.reverse(starts);
    long[] counts = new long[starts.size()];
    for (long value : values) {
      if (value >= low && value <= high) {
        int found = Collections.binarySearch(starts, value);
        counts[found >= 0 ? found : -found - 2]++;
      }
    }
    long most = Math.max(1, LongStream.of(counts).max().orElseThrow());
    int width = WIDTH / counts.length;
    List<Bar> bars = new ArrayList<>();
    List<Tick> ticks = new ArrayList<>();
    for (int i = 0; i < counts.length; i++) {
      long first = starts.get(i);
      long last = i + 1 < counts.length ? starts.get(i + 1) - 1 : high;
      int height = height(counts[i], most);
      String label = first == last ? "" + first : first + " to " + last;
      bars.add(
          new Bar(
              i * width,
              HEIGHT - height,
              width - 1,
              height,
              label,
              counts[i],
              first <= correct && correct <= last));
      if ((counts.length - 1 - i) % Math.max(1, counts.length / TICKS) == 0) {
        ticks.add(new Tick(bars.get(i).centre(), Long.toString(first)));
      }
    }
    List<Tick> levels =
        LongStream.iterate(1, level -> level <= most, level -> level * 10)
            .mapToObj(level -> new Tick(HEIGHT - height(level, most), Long.toString(level)))
            .toList();
    long outside = values.size() - LongStream.of(counts).sum();
    String note = outside == 0 ? "" : outside + " more lie outside the range.";
    return new Histogram(title, note, bars, ticks, levels);
  }

  private static int height(long count, long most) {
    return (int) Math.round(HEIGHT * Math.log1p((double) count) / Math.log1p((double) most));
  }
}
