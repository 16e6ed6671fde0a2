package io.github.pitestfl.probe;

import org.jspecify.annotations.Nullable;

/**
 * Counts method entries and loop turns. Unlike a timeout, the count does not depend on how busy the
 * machine is.
 */
public final class Budget {
  private static final long FOR_INITIALIZERS = 200_000_000;

  private static long steps;
  private static long limit = Long.MAX_VALUE;
  private static long stepsOutside;
  private static long limitOutside = Long.MAX_VALUE;
  private static volatile @Nullable String exceeded;

  private Budget() {}

  public static void step() {
    if (++steps > limit) {
      throw runAway("looped");
    }
  }

  public static void start(long maxSteps) {
    steps = 0;
    limit = maxSteps;
    exceeded = null;
  }

  public static long steps() {
    return steps;
  }

  /** How the code ran away since the start, whether or not it caught the error. */
  public static @Nullable String exceeded() {
    return exceeded;
  }

  /** Makes every further step throw. */
  public static Error runAway(String how) {
    if (exceeded == null) {
      exceeded = how;
    }
    limit = 0;
    return new RanAway(how);
  }

  /** Whichever test loads a class first runs its initializer, so that test must not pay for it. */
  static void suspend() {
    stepsOutside = steps;
    limitOutside = limit;
    steps = 0;
    limit = Math.max(limit, FOR_INITIALIZERS);
  }

  static void resume() {
    steps = stepsOutside;
    limit = exceeded == null ? limitOutside : 0;
  }

  private static final class RanAway extends Error {
    private static final long serialVersionUID = 1;

    RanAway(String how) {
      super(how);
    }
  }
}
