package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

/** Each fault ends its test with an Error of the JVM. */
public class FatalTest {
  @Test
  public void oneDigit() {
    assertEquals(1, new Digits().count(7));
  }

  @Test
  public void overflowsTheStack() {
    assertEquals(2, new Digits().count(70));
  }

  @Test
  public void failsToInitialize() {
    assertEquals("Wed", new Weekdays().last());
  }

  @Test
  public void failsToInitializeAgain() {
    assertEquals(3, new Weekdays().last().length());
  }

  @Test
  public void exhaustsTheHeap() {
    assertEquals(2, new Padding().blocks(2).size());
  }
}
