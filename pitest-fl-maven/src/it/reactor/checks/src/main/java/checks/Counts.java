package checks;

import org.junit.Assert;

public class Counts {
  public static void assertCount(int expected, int actual) {
    Assert.assertEquals(expected, actual);
  }
}
