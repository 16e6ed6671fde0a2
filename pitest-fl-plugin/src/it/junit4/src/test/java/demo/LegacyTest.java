package demo;

import junit.framework.TestCase;
import junit.framework.TestSuite;

/** JUnit 3: only its suite method knows the cases. */
public final class LegacyTest {
  private LegacyTest() {}

  public static junit.framework.Test suite() {
    return new TestSuite(Cases.class);
  }

  public static class Cases extends TestCase {
    public void testUnused() {
      TestCase.assertEquals(5, new Legacy().remaining(5, 0));
    }

    public void testUsed() {
      TestCase.assertEquals(3, new Legacy().remaining(5, 2));
    }
  }
}
