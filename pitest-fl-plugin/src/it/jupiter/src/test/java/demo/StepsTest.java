package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class StepsTest {
  @TestFactory
  Stream<DynamicTest> made() {
    int still = new Steps().next(4, 0);
    int moved = new Steps().next(4, 3);
    return Stream.of(
        dynamicTest("still", () -> assertEquals(4, still)),
        dynamicTest("moved", () -> assertEquals(7, moved)));
  }
}
