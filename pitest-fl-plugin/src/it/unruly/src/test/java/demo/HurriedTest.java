package demo;

import java.util.concurrent.TimeoutException;
import org.junit.Test;

/** The count of steps stands in for a clock, so that the machine's speed does not matter. */
public class HurriedTest {
  @Test
  public void slowWhenObserved() throws Exception {
    new Series().sum(200_000);
    Class<?> budget = Class.forName("io.github.pitestfl.probe.Budget");
    if ((Long) budget.getMethod("steps").invoke(null) > 0) {
      throw new TimeoutException();
    }
  }

  @Test
  public void alwaysSlow() throws Exception {
    new Series().sum(200_000);
    throw new TimeoutException();
  }
}
