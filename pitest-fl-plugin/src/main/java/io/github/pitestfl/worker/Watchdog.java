package io.github.pitestfl.worker;

import io.github.pitestfl.probe.Budget;
import io.github.pitestfl.protocol.Attempt;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends tests that step budgets cannot see: those that wait, and those that spin outside the
 * project. It counts processor time and idle time, so that a busy machine trips nothing.
 */
final class Watchdog {
  private static final long TICK_MILLIS = 20;
  private static final long GRACE_MILLIS = 400;
  private static final int SHARE_FOR_KNOWN_HANG = 20;
  private static final long FOR_LOADING_MILLIS = 10_000;

  /** For a thread that the JVM calls runnable while it waits for input. */
  private static final int WALL_TIME_FACTOR = 4;

  private final Thread tests = Thread.currentThread();
  private final Hangs hangs;
  private volatile @Nullable Watch watch;

  Watchdog(Hangs hangs) {
    this.hangs = hangs;
    Thread thread = new Thread(this::patrol, "pitest-fl watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * @param giveUp called on another thread, with the stack of a test that cannot be stopped
   */
  synchronized void start(Attempt limits, Consumer<StackTraceElement[]> giveUp) {
    watch = new Watch(limits, giveUp);
    hangs.nextTest();
  }

  /** Returns where the test stood when it was first interrupted, if it was. */
  synchronized StackTraceElement @Nullable [] stop() {
    Watch ended = watch;
    watch = null;
    if (ended == null || ended.stack == null) {
      return null;
    }
    Thread.interrupted();
    return ended.stack;
  }

  private void patrol() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
      Thread.interrupted();
      tick();
    }
  }

  private synchronized void tick() {
    Watch current = watch;
    if (current == null) {
      return;
    }
    current.millis += TICK_MILLIS;
    if (current.stack == null) {
      String how = current.overrun();
      if (how == null) {
        return;
      }
      StackTraceElement[] stack = tests.getStackTrace();
      if (current.excusedMillis < FOR_LOADING_MILLIS && isLoading(stack)) {
        current.excuse();
        return;
      }
      hangs.remember();
      current.stack = stack;
      current.millis = 0;
      Error unused = Budget.runAway(how);
    }
    tests.interrupt();
    if (current.millis > GRACE_MILLIS) {
      current.giveUp.accept(current.stack);
    }
  }

  /** Whichever test uses a class first must not pay for it. */
  private static boolean isLoading(StackTraceElement[] stack) {
    return Stream.of(stack)
        .map(StackTraceElement::getMethodName)
        .anyMatch(method -> method.equals("<clinit>") || method.equals("loadClass"));
  }

  private final class Watch {
    final Attempt limits;
    final Consumer<StackTraceElement[]> giveUp;
    long millis;
    long idleMillis;
    long excusedMillis;
    long steps;
    long processorStart = -1;
    StackTraceElement @Nullable [] stack;

    Watch(Attempt limits, Consumer<StackTraceElement[]> giveUp) {
      this.limits = limits;
      this.giveUp = giveUp;
    }

    void excuse() {
      excusedMillis += millis;
      millis = 0;
      idleMillis = 0;
      processorStart = -1;
    }

    @Nullable String overrun() {
      boolean idle = tests.getState() != Thread.State.RUNNABLE && Budget.steps() == steps;
      steps = Budget.steps();
      idleMillis = idle ? idleMillis + TICK_MILLIS : 0;
      if (idleMillis > limits.maxMillis) {
        return "blocked";
      }
      // Without a step budget this is the suite's first run, where the limit is plain time.
      if (limits.maxSteps == Long.MAX_VALUE) {
        return millis > limits.maxMillis || hangsAsAnotherDid() ? "did not end" : null;
      }
      if (millis <= limits.maxMillis) {
        return null;
      }
      boolean overran =
          millis > WALL_TIME_FACTOR * limits.maxMillis || processorMillis() > limits.maxMillis / 2;
      return overran ? "did not end" : null;
    }

    private boolean hangsAsAnotherDid() {
      long enough = limits.maxMillis / SHARE_FOR_KNOWN_HANG;
      if (millis > enough / 2) {
        hangs.sample(tests.getStackTrace());
      }
      return millis > enough && hangs.isWhereAnotherHung();
    }

    /** Counted from the first call, so that quick tests never load the management classes. */
    private long processorMillis() {
      long now = ManagementFactory.getThreadMXBean().getThreadCpuTime(tests.getId());
      processorStart = processorStart < 0 ? now : processorStart;
      return TimeUnit.NANOSECONDS.toMillis(now - processorStart);
    }
  }
}
