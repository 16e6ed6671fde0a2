package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Some tests, on one mutant or on none. */
public final class Trial implements Serializable {
  private static final long serialVersionUID = 1;

  public final int mutant;
  public final List<Attempt> attempts;
  public final Mode mode;

  /** How a trial differs from the usual one, which leaves static initializers unmutated. */
  public enum Mode {
    USUAL,
    /** Ends soon after a test fails. */
    UNTIL_FAILURE,
    /** The mutant is active in static initializers too. */
    COLD,
    /** Outcomes come with their coverage and their trace. */
    TRACED
  }

  public Trial(int mutant, List<Attempt> attempts, Mode mode) {
    this.mutant = mutant;
    this.attempts = new ArrayList<>(attempts);
    this.mode = mode;
  }
}
