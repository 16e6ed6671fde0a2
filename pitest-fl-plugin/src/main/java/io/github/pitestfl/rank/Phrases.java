package io.github.pitestfl.rank;

/** Counts as the reasons word them. */
final class Phrases {
  private Phrases() {}

  static String failingTests(int some, int all) {
    return all == 1 ? "the failing test" : some + " of " + all + " failing tests";
  }

  static String someOf(int some, int all) {
    return (some == 0 ? "none" : String.valueOf(some)) + " of " + all;
  }
}
