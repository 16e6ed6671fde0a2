package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ZoneTest {
  @Test
  public void minusOne() {
    assertEquals(-1, Zone.of(-1));
  }

  @Test
  public void zero() {
    assertEquals(-1, Zone.of(0));
  }

  @Test
  public void nine() {
    assertEquals(0, Zone.of(9));
  }

  @Test
  public void ten() {
    assertEquals(1, Zone.of(10));
  }
}
