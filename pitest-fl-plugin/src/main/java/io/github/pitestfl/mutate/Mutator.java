package io.github.pitestfl.mutate;

/** One family of changes. */
interface Mutator {
  /** Adds to the body the mutations that it has for one instruction. */
  void mutate(Body body, int at);
}
