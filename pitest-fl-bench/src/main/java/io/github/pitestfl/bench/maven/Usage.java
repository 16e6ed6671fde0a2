package io.github.pitestfl.bench.maven;

/**
 * What one command cost, over all the processes that it started.
 *
 * @param peakMegabytes the most resident memory that they held at one time; 0 where the system has
 *     no {@code /proc}
 * @param capped whether it was stopped at the time cap, which makes the times lower bounds
 */
public record Usage(
    int exitCode, double seconds, double cpuSeconds, long peakMegabytes, boolean capped) {
  public boolean succeeded() {
    return exitCode == 0;
  }
}
