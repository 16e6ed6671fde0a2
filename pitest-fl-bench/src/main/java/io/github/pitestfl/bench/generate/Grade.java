package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.Variant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one variant fared: a line of {@code variants.jsonl}.
 *
 * @param passed how many tests passed; 0 after a compile error or a timeout, which ends the run
 * @param closeness of the failing runs to the original's, from 0 to 1
 * @param answer of the plotted test, if it failed over a whole number
 * @param detail the compiler's error, or how the first test failed
 */
record Grade(
    long seed,
    String hash,
    Kind kind,
    int passed,
    int failed,
    double closeness,
    @Nullable Answer answer,
    @Nullable String detail) {

  record Answer(long expected, long actual) {}

  /** Of a variant whose tests end in several ways, the first that applies. */
  enum Kind {
    COMPILE_ERROR,
    /** A test looped, blocked, exhausted the heap or exited. */
    TIMEOUT,
    /** A test failed with an exception that is not an assertion's. */
    EXCEPTION,
    /** Tests failed, and only by their assertions. */
    WRONG_ANSWER,
    /** Every test passed. */
    EQUIVALENT;

    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  static Grade untested(Variant variant, Kind kind, @Nullable String detail) {
    return new Grade(variant.seed(), variant.hash(), kind, 0, 0, 0, null, detail);
  }

  String summary() {
    return kind.label()
        + (ranToTheEnd() ? ": " + passed + " passed, " + failed + " failed" : "")
        + (detail == null ? "" : "; " + detail);
  }

  boolean ranToTheEnd() {
    return kind != Kind.COMPILE_ERROR && kind != Kind.TIMEOUT;
  }
}
