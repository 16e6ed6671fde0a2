package decisions;

/** Decides on an application for a loan. Money is in whole units a year. */
public final class Loan {
  public enum Purpose {
    CAR,
    HOME,
    STUDY,
    OTHER
  }

  public enum Decision {
    APPROVE,
    APPROVE_WITH_GUARANTOR,
    REFER,
    DECLINE
  }

  private static final int ADULT = 18;
  private static final int RETIREMENT = 67;
  private static final int POOR_SCORE = 500;
  private static final int GOOD_SCORE = 700;
  private static final int LOYALTY_BONUS = 40;
  private static final int MAX_BURDEN_PERCENT = 40;
  private static final int SMALL_LOAN = 10_000;
  private static final int SETTLED_MONTHS = 12;

  private static final int[] MAX_YEARS = new int[4];

  static {
    MAX_YEARS[0] = 8;
    MAX_YEARS[1] = 30;
    MAX_YEARS[2] = 15;
    MAX_YEARS[3] = 5;
  }

  private final int age;
  private final int income;
  private final int payments;
  private final int score;
  private final int monthsEmployed;
  private final int defaults;
  private final boolean customer;
  private final boolean ownsHome;

  public Loan(
      int age,
      int income,
      int payments,
      int score,
      int monthsEmployed,
      int defaults,
      boolean customer,
      boolean ownsHome) {
    this.age = age;
    this.income = income;
    this.payments = payments;
    this.score = score;
    this.monthsEmployed = monthsEmployed;
    this.defaults = defaults;
    this.customer = customer;
    this.ownsHome = ownsHome;
  }

  public Decision decide(Purpose purpose, int amount, int years) {
    if (!isEligible()) {
      return Decision.DECLINE;
    }
    if (years > maxYears(purpose)) {
      return Decision.REFER;
    }
    boolean affordable = burdenPercent(amount, years) <= MAX_BURDEN_PERCENT;
    if (!affordable) {
      if (isSecured(purpose) && hasGoodScore()) {
        return Decision.REFER;
      }
      return Decision.DECLINE;
    }
    if (hasGoodScore()) {
      return forStrongApplicant(purpose, years);
    }
    return forWeakApplicant(purpose, amount);
  }

  private Decision forStrongApplicant(Purpose purpose, int years) {
    Decision decision = Decision.APPROVE;
    if (outlastsCareer(years) && !ownsHome) {
      decision = Decision.APPROVE_WITH_GUARANTOR;
    } else if (!isSettled() && purpose != Purpose.STUDY) {
      decision = Decision.REFER;
    }
    return decision;
  }

  private Decision forWeakApplicant(Purpose purpose, int amount) {
    if (amount <= SMALL_LOAN && isSettled()) {
      return Decision.APPROVE;
    }
    if (isSecured(purpose) || purpose == Purpose.STUDY) {
      return Decision.APPROVE_WITH_GUARANTOR;
    }
    return defaults == 0 ? Decision.REFER : Decision.DECLINE;
  }

  private boolean isEligible() {
    if (age < ADULT) {
      return false;
    }
    return adjustedScore() >= POOR_SCORE && defaults < 3;
  }

  private int adjustedScore() {
    int adjusted = score;
    if (customer) {
      adjusted += LOYALTY_BONUS;
    }
    if (defaults > 0) {
      adjusted -= 50 * defaults;
    }
    return adjusted;
  }

  private boolean hasGoodScore() {
    return adjustedScore() >= GOOD_SCORE;
  }

  private int burdenPercent(int amount, int years) {
    int yearly = amount / years + payments;
    return yearly * 100 / income;
  }

  private static int maxYears(Purpose purpose) {
    switch (purpose) {
      case CAR:
        return MAX_YEARS[0];
      case HOME:
        return MAX_YEARS[1];
      case STUDY:
        return MAX_YEARS[2];
      default:
        return MAX_YEARS[3];
    }
  }

  private boolean isSecured(Purpose purpose) {
    return purpose == Purpose.HOME || (purpose == Purpose.CAR && ownsHome);
  }

  private boolean isSettled() {
    return monthsEmployed >= SETTLED_MONTHS;
  }

  private boolean outlastsCareer(int years) {
    return age + years > RETIREMENT;
  }
}
