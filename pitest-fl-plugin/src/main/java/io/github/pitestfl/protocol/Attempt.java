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

  /** Which execution a switching mutant flips, from 1. */
  public final int execution;

  /** The value that a correcting mutant replaces, and its replacement. */
  public final @Nullable String actual;

  public final @Nullable String expected;

  public Attempt(TestRef test, long maxSteps, long maxMillis) {
    this(test, maxSteps, maxMillis, 0, null, null);
  }

  private Attempt(
      TestRef test,
      long maxSteps,
      long maxMillis,
      int execution,
      @Nullable String actual,
      @Nullable String expected) {
    this.test = test;
    this.maxSteps = maxSteps;
    this.maxMillis = maxMillis;
    this.execution = execution;
    this.actual = actual;
    this.expected = expected;
  }

  public Attempt aimedAt(int nth, @Nullable String wrong, @Nullable String right) {
    return new Attempt(test, maxSteps, maxMillis, nth, wrong, right);
  }
}
