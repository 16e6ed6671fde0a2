package demo;

import static org.junit.jupiter.api.Assertions.fail;

import org.junit.jupiter.api.Test;

class OtherTest {
  @Test
  void isNotIncluded() {
    fail();
  }
}
