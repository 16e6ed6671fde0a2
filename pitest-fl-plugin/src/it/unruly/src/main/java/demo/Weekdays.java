package demo;

final class Weekdays {
  private static final String[] NAMES = "Mon Tue Wed".split(" ");
  private static final String LAST = NAMES[3]; // fault

  String last() {
    return LAST;
  }
}
