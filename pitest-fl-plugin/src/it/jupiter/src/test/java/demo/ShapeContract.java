package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

abstract class ShapeContract {
  @Test
  void flat() {
    assertEquals(6, new Perimeter().of(3, 0));
  }

  @Test
  void inherited() {
    assertEquals(10, new Perimeter().of(3, 2));
  }
}
