package io.github.pitestfl.plan;

import io.github.pitestfl.runner.Deadline;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Tells the user, every few seconds, how far the experiments are. */
final class Progress {
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Consumer<String> console;
  private long lastLine = System.nanoTime();
  private long roundStart;
  private int done;
  private int roundDone;
  private int roundSize;
  private Deadline deadline = Deadline.never();

  Progress(Consumer<String> console) {
    this.console = console;
  }

  synchronized void expect(int jobs, Deadline until) {
    roundStart = System.nanoTime();
    roundDone = 0;
    roundSize = jobs;
    deadline = until;
  }

  synchronized void advance(int jobs) {
    done += jobs;
    roundDone += jobs;
    long now = System.nanoTime();
    if (now - lastLine >= INTERVAL_NANOS && roundDone < roundSize) {
      lastLine = now;
      long millis =
          TimeUnit.NANOSECONDS.toMillis(now - roundStart) * (roundSize - roundDone) / roundDone;
      long seconds = Math.min(millis, deadline.millisLeft()) / 1000 + 1;
      console.accept(
          done
              + " experiments run; about "
              + seconds
              + " s left for the "
              + (roundSize - roundDone)
              + " planned");
    }
  }
}
