package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class RatesTest {
  @Test
  public void brief() {
    assertEquals(2, new Rates().of("ab"));
  }

  @Test
  public void lengthy() {
    assertEquals(5, new Rates().of("abcd"));
  }
}
