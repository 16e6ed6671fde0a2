package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.instrument.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Divides what a failing test ran into its last step and what came before. */
final class Traces {
  private Traces() {}

  static Trace of(Solo solo, Program program, Lines lines) {
    int[] events =
        requireNonNullElse((solo.warm().isFailure() ? solo.warm() : solo.cold()).trace, new int[0]);
    int end = events.length;
    while (end > 0 && events[end - 1] < 0) {
      end--;
    }
    int start = end;
    while (start > 0 && events[start - 1] >= 0) {
      start--;
    }
    return new Trace(
        solo.test(),
        byLastExecution(events, start, end, lines),
        byLastExecution(events, 0, start, lines),
        entered(events, start, end, program, lines),
        List.of());
  }

  private static List<Integer> byLastExecution(int[] events, int start, int end, Lines lines) {
    BitSet seen = new BitSet();
    Set<Integer> latestFirst = new LinkedHashSet<>();
    for (int at = end - 1; at >= start; at--) {
      if (events[at] >= 0 && !seen.get(events[at])) {
        seen.set(events[at]);
        Optional.ofNullable(lines.siteOf(events[at])).ifPresent(latestFirst::add);
      }
    }
    List<Integer> sites = new ArrayList<>(latestFirst);
    Collections.reverse(sites);
    return sites;
  }

  private static List<Integer> entered(
      int[] events, int start, int end, Program program, Lines lines) {
    Integer site = start < end ? lines.siteOf(events[start]) : null;
    return site == null ? List.of() : List.of(site);
  }
}
