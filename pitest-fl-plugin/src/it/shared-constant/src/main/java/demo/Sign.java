package demo;

final class Sign {
  private Sign() {}

  static int limit() {
    return Lift.PERSONS;
  }
}
