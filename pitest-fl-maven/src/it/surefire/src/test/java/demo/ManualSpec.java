package demo;

import static org.junit.jupiter.api.Assertions.fail;

import org.junit.jupiter.api.Test;

class ManualSpec {
  @Test
  void isExcluded() {
    fail();
  }
}
