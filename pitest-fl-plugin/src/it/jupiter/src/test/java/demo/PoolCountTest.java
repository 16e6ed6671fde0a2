package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PoolCountTest {
  private static Pool pool;

  @BeforeAll
  static void start() {
    pool = new Pool();
  }

  @AfterAll
  static void oneIsOpen() {
    assertEquals(1, pool.open());
  }

  @Test
  void leases() {
    pool.lease(3);
  }
}
