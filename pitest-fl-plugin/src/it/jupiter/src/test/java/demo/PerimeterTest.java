package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerimeterTest extends ShapeContract {
  @Nested
  class Outer {
    @Nested
    class Inner {
      @Test
      void deep() {
        assertEquals(12, new Perimeter().of(5, 1));
      }
    }
  }

  @RepeatedTest(2)
  void repeated(RepetitionInfo nth) {
    int height = nth.getCurrentRepetition() - 1;
    assertEquals(8 + 2 * height, new Perimeter().of(4, height));
  }

  @ParameterizedTest(name = "[{0}, ({1})]")
  @CsvSource({"1, 0, 2", "7, 2, 18"})
  void named(int width, int height, int expected) {
    assertEquals(expected, new Perimeter().of(width, height));
  }
}
