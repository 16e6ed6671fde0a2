package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BasketTest {
  @Test
  void small() {
    assertEquals(40, Basket.roomLeft("small", 10));
  }

  @Test
  void large() {
    assertEquals(470, Basket.roomLeft("large", 30));
  }
}
