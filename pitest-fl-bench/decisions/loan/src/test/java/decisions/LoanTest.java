package decisions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LoanTest {
  @ParameterizedTest
  @CsvFileSource(resources = "cases.csv", numLinesToSkip = 1)
  void matchesTheTable(
      int age,
      int income,
      int payments,
      int score,
      int monthsEmployed,
      int defaults,
      boolean customer,
      boolean ownsHome,
      Loan.Purpose purpose,
      int amount,
      int years,
      Loan.Decision expected) {
    Loan loan =
        new Loan(age, income, payments, score, monthsEmployed, defaults, customer, ownsHome);

    assertEquals(expected, loan.decide(purpose, amount, years));
  }
}
