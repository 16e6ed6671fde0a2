package decisions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class FloodgateTest {
  @ParameterizedTest
  @CsvFileSource(resources = "cases.csv", numLinesToSkip = 1)
  void matchesTheTable(
      int head,
      int drift,
      int level,
      int target,
      boolean calibrated,
      int roomUpstream,
      int roomDownstream,
      int season,
      int rain,
      boolean melting,
      boolean remote,
      boolean linkUp,
      int order,
      int expected) {
    Floodgate gate = new Floodgate();
    gate.readGauges(head, drift, level, target, calibrated);
    gate.readRiver(roomUpstream, roomDownstream);
    gate.readWeather(season, rain, melting);
    gate.readControlRoom(remote, linkUp, order);

    assertEquals(expected, gate.advise());
  }
}
