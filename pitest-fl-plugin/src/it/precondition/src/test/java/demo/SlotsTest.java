package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class SlotsTest {
  @Test
  public void zero() {
    assertEquals(2, Slots.pick(0));
  }

  @Test
  public void one() {
    Slots.pick(1);
  }
}
