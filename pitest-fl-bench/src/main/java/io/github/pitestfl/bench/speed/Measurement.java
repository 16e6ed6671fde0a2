package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.maven.Usage;
import org.jspecify.annotations.Nullable;

/**
 * One run of a contender.
 *
 * @param work null if it ran no mutants, or was stopped at the cap; its figures are then NaN
 */
record Measurement(Usage usage, @Nullable Work work) {
  double seconds() {
    return usage.seconds();
  }

  double cpuSeconds() {
    return usage.cpuSeconds();
  }

  double peakMegabytes() {
    return usage.peakMegabytes();
  }

  double mutants() {
    return work == null ? Double.NaN : work.mutants();
  }

  double executorSeconds() {
    return work == null ? Double.NaN : work.seconds();
  }
}
