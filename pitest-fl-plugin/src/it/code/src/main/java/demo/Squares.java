package demo;

final class Squares {
  private static final int[] TABLE = new int[8];

  static {
    for (int at = 0; at < TABLE.length; at++) {
      TABLE[at] = at + at; // fault
    }
  }

  int of(int number) {
    return TABLE[number];
  }
}
