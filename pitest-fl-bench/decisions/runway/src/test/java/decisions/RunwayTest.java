package decisions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RunwayTest {
  @ParameterizedTest
  @CsvFileSource(resources = "cases.csv", numLinesToSkip = 1)
  void matchesTheTable(
      int length,
      boolean beacon,
      int crosswind,
      int tailwind,
      int visibility,
      boolean wet,
      int sinceLast,
      int lastClass,
      int weightClass,
      int fuel,
      int toAlternate,
      boolean rated,
      int expected) {
    Runway runway = new Runway(length, beacon);
    runway.reportWeather(crosswind, tailwind, visibility, wet);
    runway.reportTraffic(sinceLast, lastClass);

    assertEquals(expected, runway.instruct(weightClass, fuel, toAlternate, rated));
  }
}
