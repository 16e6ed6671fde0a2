package decisions;

/** Gives a support ticket its queue: 1 pages the engineer on call, 4 waits for the backlog. */
public final class Triage {
  private static final int PAGE = 1;
  private static final int TODAY = 2;
  private static final int THIS_WEEK = 3;
  private static final int BACKLOG = 4;

  private static final int FREE = 0;
  private static final int ENTERPRISE = 2;

  private static final int MANY_USERS = 100;
  private static final int SOME_USERS = 10;
  private static final int HIGH_ERROR_PERCENT = 20;
  private static final int SLOW_MILLIS = 2000;
  private static final int URGENT_POINTS = 7;
  private static final int NOTABLE_POINTS = 4;
  private static final int OFFICE_OPENS = 8;
  private static final int OFFICE_CLOSES = 18;

  private static final int[] PROMISED_HOURS = new int[3];

  private static int plan;
  private static int users;
  private static int errorPercent;
  private static int latency;
  private static int hoursOpen;
  private static int reopened;
  private static int hour;
  private static boolean dataLoss;
  private static boolean workaround;
  private static boolean production;

  private Triage() {}

  public static void describeCustomer(int newPlan, int affectedUsers, boolean inProduction) {
    plan = newPlan;
    users = affectedUsers;
    production = inProduction;
  }

  public static void describeProblem(int errors, int millis, boolean loss, boolean avoidable) {
    errorPercent = errors;
    latency = millis;
    dataLoss = loss;
    workaround = avoidable;
  }

  public static void describeTicket(int age, int timesReopened, int hourOfDay) {
    hoursOpen = age;
    reopened = timesReopened;
    hour = hourOfDay;
  }

  public static int queue() {
    loadPromises();
    if (isEmergency()) {
      return mayPage() ? PAGE : TODAY;
    }
    int points = points();
    int queue = BACKLOG;
    if (points >= URGENT_POINTS) {
      queue = TODAY;
    } else if (points >= NOTABLE_POINTS) {
      queue = THIS_WEEK;
    }
    if (isOverdue() && queue > TODAY) {
      queue = queue - 1;
    }
    if (plan == FREE && workaround && queue == TODAY) {
      queue = THIS_WEEK;
    }
    return queue;
  }

  private static void loadPromises() {
    PROMISED_HOURS[0] = 96;
    PROMISED_HOURS[1] = 48;
    PROMISED_HOURS[2] = 12;
  }

  private static boolean isEmergency() {
    if (!production) {
      return false;
    }
    boolean outage = isFailing() && users >= MANY_USERS;
    return dataLoss || (outage && !workaround);
  }

  private static boolean mayPage() {
    return plan == ENTERPRISE || (plan != FREE && isOfficeOpen());
  }

  private static int points() {
    int points = reach() + severity();
    if (plan == ENTERPRISE) {
      points += 2;
    }
    if (reopened > 1) {
      points += 1;
    }
    if (workaround) {
      points -= 1;
    }
    return points;
  }

  private static int reach() {
    if (users >= MANY_USERS) {
      return 3;
    }
    if (users >= SOME_USERS) {
      return 2;
    }
    return 1;
  }

  private static int severity() {
    int severity = 0;
    if (dataLoss) {
      severity = 4;
    } else if (isFailing()) {
      severity = 3;
    } else if (isSlow()) {
      severity = production ? 2 : 1;
    }
    return severity;
  }

  private static boolean isFailing() {
    return errorPercent > HIGH_ERROR_PERCENT;
  }

  private static boolean isSlow() {
    return latency >= SLOW_MILLIS;
  }

  private static boolean isOverdue() {
    return hoursOpen > PROMISED_HOURS[plan];
  }

  private static boolean isOfficeOpen() {
    return hour >= OFFICE_OPENS && hour < OFFICE_CLOSES;
  }

  /** The queue as the ticket shows it. */
  public static String label(int queue) {
    switch (queue) {
      case PAGE:
        return "page";
      case TODAY:
        return "today";
      case THIS_WEEK:
        return "this week";
      default:
        return "backlog";
    }
  }
}
