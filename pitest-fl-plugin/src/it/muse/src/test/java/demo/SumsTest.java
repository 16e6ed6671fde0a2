package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class SumsTest {
  private final Sums sums = new Sums();

  @Test
  public void untaxed() {
    assertEquals(4, sums.total(2, 2, 0));
  }

  @Test
  public void lowTax() {
    assertEquals(3, sums.total(1, 1, 1));
  }

  @Test
  public void highTax() {
    assertEquals(7, sums.total(2, 2, 3));
  }

  @Test
  public void byOne() {
    assertEquals(3, sums.combined(3, 1));
  }

  @Test
  public void byTwo() {
    assertEquals(6, sums.combined(3, 2));
  }

  @Test
  public void byThree() {
    assertEquals(12, sums.combined(4, 3));
  }

  @Test
  public void byFour() {
    assertEquals(20, sums.combined(5, 4));
  }

  @Test
  public void added() {
    assertEquals(5, sums.combined(2, 3));
  }
}
