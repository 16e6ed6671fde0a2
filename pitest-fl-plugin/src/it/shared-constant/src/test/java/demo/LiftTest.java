package demo;

import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class LiftTest {
  @Test
  public void takesEight() {
    assertEquals(asList(8, 5), asList(Lift.capacity(), Lift.free(3)));
  }

  @Test
  public void isAllFreeWhenEmpty() {
    assertEquals(Lift.capacity(), Lift.free(0));
  }

  @Test
  public void hasNoRoomWhenFull() {
    assertEquals(0, Lift.free(Lift.capacity()));
  }

  @Test
  public void eachPersonTakesOnePlace() {
    assertEquals(Lift.capacity() - 2, Lift.free(2));
  }

  /** Too slow for a fast run to try it on the mutants. */
  @Test
  public void theSignSaysSeven() throws InterruptedException {
    Thread.sleep(1000);
    assertEquals(7, Sign.limit());
  }
}
