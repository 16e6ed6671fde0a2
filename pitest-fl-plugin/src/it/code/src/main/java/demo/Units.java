package demo;

final class Units {
  static final int DOZEN = 13; // fault
  static final int UNUSED = 13; // unused

  private Units() {}
}
