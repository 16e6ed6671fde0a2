package io.github.pitestfl.evidence;

/** How one run of one test ended. */
public enum Verdict {
  PASSED,
  FAILED,
  /** Looped, blocked, exhausted the heap or exited. Counts as a failure. */
  RAN_AWAY,
  /** Disabled, or aborted by an assumption: neither passing nor failing. */
  SKIPPED;

  public boolean isFailure() {
    return this == FAILED || this == RAN_AWAY;
  }
}
