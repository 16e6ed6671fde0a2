package demo;

final class Lift {
  static final int PERSONS = 7; // fault

  private Lift() {}

  static int capacity() {
    return PERSONS;
  }

  static int free(int inside) {
    return PERSONS - inside;
  }
}
