package subjects;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class QueensTest {
  @Test
  public void one() {
    assertEquals(1, Queens.count(1));
  }

  @Test
  public void two() {
    assertEquals(0, Queens.count(2));
  }

  @Test
  public void three() {
    assertEquals(0, Queens.count(3));
  }

  @Test
  public void four() {
    assertEquals(2, Queens.count(4));
  }

  @Test
  public void five() {
    assertEquals(10, Queens.count(5));
  }

  @Test
  public void six() {
    assertEquals(4, Queens.count(6));
  }

  @Test
  public void seven() {
    assertEquals(40, Queens.count(7));
  }

  @Test
  public void eight() {
    assertEquals(92, Queens.count(8));
  }
}
