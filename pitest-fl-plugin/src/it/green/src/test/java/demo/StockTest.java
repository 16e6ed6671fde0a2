package demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Test;

public class StockTest {
  private static final List<String> SHELVES = new ArrayList<>();

  @BeforeClass
  public static void addShelf() {
    SHELVES.add("top");
  }

  @Test
  public void low() {
    assertTrue(new Stock().isLow(1));
    assertFalse(SHELVES.isEmpty());
  }

  @Test
  public void sells() {
    assertEquals(3, new Stock().after(5, 2));
    assertFalse(SHELVES.isEmpty());
  }
}
