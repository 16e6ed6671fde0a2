package demo;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class OtherTest {
  @Test
  void isNotIncluded() {
    fail();
  }
}
