package demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class StockTest {
  @Test
  public void low() {
    assertTrue(new Stock().isLow(1));
  }

  @Test
  public void sells() {
    assertEquals(3, new Stock().after(5, 2));
  }
}
