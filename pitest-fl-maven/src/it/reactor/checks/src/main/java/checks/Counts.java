package checks;

import org.junit.Assert;

public class Counts {
  private Counts() {}

  public static void assertCount(int expected, int actual) {
    Assert.assertEquals(expected, actual);
  }
}
