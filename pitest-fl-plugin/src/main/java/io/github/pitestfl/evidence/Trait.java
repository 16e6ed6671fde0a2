package io.github.pitestfl.evidence;

/** What is known of a site without running anything. */
public enum Trait {
  /** Decides which way to go. */
  BRANCH,
  /** Throws an exception, or exits. */
  THROW,
  /** Only passes its parameters or fields on: a getter, a setter, a plain delegation. */
  HANDS_ON,
  /** Does arithmetic. */
  COMPUTES,
  /** Makes a call that is written in the source. */
  CALLS,
  /** Makes more than one. */
  CALLS_TWICE,
  /** Nothing that a person wrote: a closing brace, an implicit constructor, a generated member. */
  GENERATED,
  /** Some of its mutants were run against no test, or were never made. */
  UNTRIED,
  /** Differs from the git revision that the run compared with. */
  CHANGED,
  /** A key that a test asked for and no file defines. */
  UNDEFINED,
  /** A key whose value, or whose name if it has none, shows in a failure. */
  IN_FAILURE,
  /** A key that is never mutated, since it names a place, a credential or a safeguard. */
  GUARDED,
  /** A key that seems to fill a bean's field which the failing tests read. */
  IN_USED_FIELD
}
