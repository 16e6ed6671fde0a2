package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

class QuotaTest {
  @Test
  void doubles() {
    assumeTrue(new Quota().isOn(1));
    assertEquals(10, new Quota().twice(5));
  }

  @Test
  void assumed() {
    assumeTrue(new Quota().isOn(0));
  }

  @Disabled
  @Test
  void disabled() {
    assertEquals(0, new Quota().twice(5));
  }
}
