package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PoolTest {
  @Test
  void spare() {
    assertEquals(4, new Pool().lease(3));
  }
}
