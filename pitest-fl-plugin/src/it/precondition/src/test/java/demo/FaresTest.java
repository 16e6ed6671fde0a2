package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class FaresTest {
  @Test
  public void adult() {
    assertEquals(9, Fares.of(30, false, false));
  }

  @Test
  public void member() {
    assertEquals(5, Fares.of(30, true, false));
  }

  @Test
  public void senior() {
    assertEquals(5, Fares.of(65, false, false));
  }
}
