package demo;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Mode 2 is one negation away from each way of running away. */
final class Hazards {
  int pass(int mode) throws InterruptedException {
    boolean risky = isRisky(mode);
    if (mode < 0) { // loops
      while (risky) {
        mode++;
      }
    }
    if (mode < 0) { // blocks
      new CountDownLatch(risky ? 1 : 0).await();
    }
    if (mode < 0) { // deadlocks
      deadlock(risky);
    }
    if (mode < 0) { // exhausts the heap
      List<long[]> hoard = new ArrayList<>();
      while (risky) {
        hoard.add(new long[1 << 22]);
      }
    }
    if (mode < 0) { // exits
      exit(risky);
    }
    if (mode < 0) { // swallows
      swallow(risky);
    }
    return mode;
  }

  private static boolean isRisky(int mode) {
    return List.of(2).contains(mode);
  }

  private static void exit(boolean risky) {
    if (risky) {
      System.exit(1);
    }
  }

  private void deadlock(boolean risky) throws InterruptedException {
    if (risky) {
      CountDownLatch holding = new CountDownLatch(1);
      synchronized (this) {
        new Thread(() -> holdAndWait(holding)).start();
        holding.await();
        synchronized (holding) {
          holding.countDown();
        }
      }
    }
  }

  private void holdAndWait(CountDownLatch holding) {
    synchronized (holding) {
      holding.countDown();
      synchronized (this) {
        holding.countDown();
      }
    }
  }

  private static void swallow(boolean risky) {
    if (!risky) {
      return;
    }
    while (true) {
      try {
        isRisky(0);
      } catch (Throwable any) {
        Thread.onSpinWait();
      }
    }
  }
}
