package demo;

final class Fares {
  private static final int SENIOR = 75; // threshold

  private Fares() {}

  static int of(int age, boolean member, boolean staff) {
    if (member) {
      return 5;
    }
    if (staff) {
      return 5;
    }
    if (age >= SENIOR) { // threshold
      return 5;
    }
    return 9;
  }
}
