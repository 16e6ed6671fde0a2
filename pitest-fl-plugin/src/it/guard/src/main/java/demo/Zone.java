package demo;

final class Zone {
  private Zone() {}

  static int of(int x) {
    if (x < 0) { // fault
      return -1; // below
    }
    if (x >= 10) { // second guard
      return 1; // above
    }
    return 0; // inside
  }
}
