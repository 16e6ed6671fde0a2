package io.github.pitestfl.bench.scale;

import java.util.List;
import java.util.stream.IntStream;

/** A class of correct straight-line code, in which every line affects the result of {@code mix}. */
record Part(String name, List<Step> steps) {
  /** Each step has a call, a return and its addends; the return of {@code mix} comes on top. */
  static final int LINES = 100;

  private static final int STEPS = 9;
  private static final int ADDENDS = 9;

  record Step(String name, List<Integer> addends) {}

  static Part numbered(int number) {
    return new Part(
        "Part" + number,
        IntStream.range(0, STEPS)
            .mapToObj(
                step -> {
                  int first = number * LINES + step * ADDENDS + 1;
                  return new Step(
                      "step" + step, IntStream.range(first, first + ADDENDS).boxed().toList());
                })
            .toList());
  }

  /** What the written class returns. */
  long mix(long input) {
    long x = input;
    for (Step step : steps) {
      for (int addend : step.addends()) {
        x = x * 31 + addend;
      }
    }
    return x;
  }
}
