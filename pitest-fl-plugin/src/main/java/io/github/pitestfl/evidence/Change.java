package io.github.pitestfl.evidence;

/** How a test's outcome on a mutant differs from its outcome without it. */
public enum Change {
  /** A failing test passes. */
  FIXED,
  /** A passing test fails or runs away. */
  BROKE,
  /** A failing test gets past the assertion at which it failed. */
  LATER,
  /** A failing test fails at the same assertion, with a value nearer to the expected one. */
  CLOSER,
  /** A failing test fails at the same place in another way. */
  DIFFERENT,
  /** A failing test now fails before the assertion at which it failed. */
  EARLIER,
  /** The test is aborted by an assumption, which is neither a fix nor a break. */
  ABORTED
}
