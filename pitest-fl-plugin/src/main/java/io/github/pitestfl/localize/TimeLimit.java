package io.github.pitestfl.localize;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.runner.Deadline;
import java.time.Duration;
import java.util.List;

/** When the experiments and the patches must end. It counts from the end of the suite's run. */
final class TimeLimit {
  private static final Duration LEAST = Duration.ofSeconds(4);
  private static final Duration FOR_EACH_SITE = Duration.ofMillis(2);

  private final boolean adapts;
  private final Duration suiteTime;
  private final Duration forPatches;
  private final Deadline deadline;

  TimeLimit(Options options, Duration suiteTime) {
    this.suiteTime = suiteTime;
    adapts = options.timeLimit() == null && !options.full();
    deadline =
        options.timeLimit() == null && options.full()
            ? Deadline.never()
            : Deadline.in(requireNonNullElse(options.timeLimit(), LEAST.plus(suiteTime)));
    forPatches = Duration.ofMillis(Math.max(LEAST.toMillis(), deadline.millisLeft() / 2));
  }

  /**
   * The default limit grows with what observing the failing tests has shown.
   *
   * @param startsContexts whether each fresh class loader has a Spring context to start
   */
  Deadline forExperiments(Duration observing, int sites, boolean startsContexts) {
    if (!adapts) {
      return deadline;
    }
    long left =
        startsContexts ? LEAST.plus(suiteTime.multipliedBy(2)).toMillis() : deadline.millisLeft();
    // On a busy machine, or with slow starts, there would be no time for any experiment.
    long millis =
        Math.max(left, observing.toMillis() + Math.min(observing.toMillis(), LEAST.toMillis()));
    return Deadline.in(FOR_EACH_SITE.multipliedBy(sites).plusMillis(millis));
  }

  /** A slow failing test must not use it all up. */
  Deadline forPatches(List<Solo> failing) {
    long micros =
        failing.stream().filter(Solo::isSlow).mapToLong(solo -> solo.warm().micros).max().orElse(0);
    return Deadline.in(forPatches.plusMillis(adapts ? micros / 1000 : 0));
  }
}
