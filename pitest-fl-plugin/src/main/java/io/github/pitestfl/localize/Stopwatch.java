package io.github.pitestfl.localize;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Times the steps of a run. */
final class Stopwatch {
  private final Map<String, Long> millis = new LinkedHashMap<>();
  private long since = System.nanoTime();

  /** Ends a step, and returns how long it took. */
  Duration lap(String step) {
    Duration time = Duration.ofNanos(System.nanoTime() - since);
    since += time.toNanos();
    millis.put(step, time.toMillis());
    return time;
  }

  Map<String, Long> millis() {
    return Collections.unmodifiableMap(new LinkedHashMap<>(millis));
  }
}
