package demo;

import static org.junit.Assert.assertEquals;

import java.util.concurrent.CountDownLatch;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class EndlessTest {
  @Test
  public void blocks() throws InterruptedException {
    new CountDownLatch(1).await();
  }

  @Test
  public void exits() {
    assertEquals(1, new Launcher().start(1));
  }

  @Test
  public void ignoresInterrupts() {
    new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
  }

  @Test
  public void loops() {
    assertEquals(3, new Countdown().halvings(4));
  }

  @Test
  public void loopsAgain() {
    assertEquals(4, new Countdown().halvings(8));
  }

  @Test
  public void negative() {
    assertEquals(0, new Countdown().halvings(-1));
  }

  @Test
  public void noProjectCode() {
    assertEquals("one", "other".repeat(100_000));
  }

  @Test
  public void starts() {
    assertEquals(2, new Launcher().start(2));
  }
}
