package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ChoresTest {
  @Test
  public void fails() throws Exception {
    new Chores().asUsual();
    assertEquals(0, new Chores().perform(1));
  }
}
