package io.github.pitestfl.runner;

import java.time.Duration;

/** A moment on the monotonic clock. */
public record Deadline(long nanos) {
  private static final Duration FOREVER = Duration.ofDays(365);

  public static Deadline in(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  public static Deadline never() {
    return in(FOREVER);
  }

  public long millisLeft() {
    return Math.max(0, (nanos - System.nanoTime()) / 1_000_000);
  }

  public boolean hasPassed() {
    return millisLeft() == 0;
  }

  /** After that share of the time that is left. */
  public Deadline share(double share) {
    return in(Duration.ofMillis((long) (millisLeft() * share)));
  }

  /** This one, or that long from now if that is later. */
  public Deadline atLeast(Duration time) {
    return millisLeft() < time.toMillis() ? in(time) : this;
  }
}
