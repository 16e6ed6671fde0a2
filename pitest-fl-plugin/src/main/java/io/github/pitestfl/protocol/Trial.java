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
    /** Ends soon after a test runs away. */
    UNTIL_RUNAWAY,
    /** The mutant is active in static initializers too. */
    COLD,
    /** Outcomes come with their coverage and their trace. */
    TRACED;

    /** Whether the remaining tests may be left out after this outcome. */
    public boolean endsAfter(Outcome outcome) {
      return this == UNTIL_FAILURE
          ? outcome.isFailure()
          : this == UNTIL_RUNAWAY && outcome.status == Outcome.Status.RAN_AWAY;
    }
  }

  public Trial(int mutant, List<Attempt> attempts, Mode mode) {
    this.mutant = mutant;
    this.attempts = new ArrayList<>(attempts);
    this.mode = mode;
  }
}
