package io.github.pitestfl.plan;

import io.github.pitestfl.protocol.Trial;
import java.util.List;
import java.util.function.Predicate;

/** Some tests to run on one row. */
record Job(Row row, List<Integer> tests, Trial.Mode mode) {

  static Job of(Row row, List<Integer> tests) {
    return new Job(row, tests, row.cold ? Trial.Mode.COLD : Trial.Mode.USUAL);
  }

  Job cold() {
    return new Job(row, tests, Trial.Mode.COLD);
  }

  boolean isCold() {
    return mode == Trial.Mode.COLD;
  }

  Job keeping(Predicate<Integer> wanted) {
    return new Job(row, tests.stream().filter(wanted).toList(), mode);
  }
}
