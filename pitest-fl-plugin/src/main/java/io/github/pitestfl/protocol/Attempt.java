package io.github.pitestfl.protocol;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One test in a trial, with the limits past which it has run away. */
public final class Attempt implements Serializable {
  private static final long serialVersionUID = 1;

  public final TestRef test;
  public final long maxSteps;

  /** Of processor time, or of waiting without a step. */
  public final long maxMillis;

  /** The value that a correcting mutant replaces, and its replacement. */
  public final @Nullable String actual;

  public final @Nullable String expected;

  /** Whether a failure's type and message will do; its stack costs more than most tests. */
  public final boolean brief;

  public Attempt(TestRef test, long maxSteps, long maxMillis) {
    this(test, maxSteps, maxMillis, null, null, false);
  }

  private Attempt(
      TestRef test,
      long maxSteps,
      long maxMillis,
      @Nullable String actual,
      @Nullable String expected,
      boolean brief) {
    this.test = test;
    this.maxSteps = maxSteps;
    this.maxMillis = maxMillis;
    this.actual = actual;
    this.expected = expected;
    this.brief = brief;
  }

  public Attempt correcting(@Nullable String wrong, @Nullable String right) {
    return new Attempt(test, maxSteps, maxMillis, wrong, right, brief);
  }

  public Attempt limitedTo(long steps, long millis) {
    return new Attempt(test, steps, millis, actual, expected, brief);
  }

  public Attempt briefly() {
    return new Attempt(test, maxSteps, maxMillis, actual, expected, true);
  }
}
