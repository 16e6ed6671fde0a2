package decisions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TriageTest {
  @ParameterizedTest
  @CsvFileSource(resources = "cases.csv", numLinesToSkip = 1)
  void matchesTheTable(
      int plan,
      int users,
      boolean production,
      int errors,
      int latency,
      boolean dataLoss,
      boolean workaround,
      int hoursOpen,
      int reopened,
      int hour,
      int expected) {
    Triage.describeCustomer(plan, users, production);
    Triage.describeProblem(errors, latency, dataLoss, workaround);
    Triage.describeTicket(hoursOpen, reopened, hour);

    assertEquals(expected, Triage.queue());
  }
}
