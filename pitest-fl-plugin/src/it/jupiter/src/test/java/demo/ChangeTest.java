package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ChangeTest {
  @Test
  public void free() {
    assertEquals(5, new Change().due(5, 0));
  }

  @Test
  public void vintage() {
    assertEquals(3, new Change().due(5, 2));
  }
}
