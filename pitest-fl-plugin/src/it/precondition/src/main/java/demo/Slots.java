package demo;

final class Slots {
  private Slots() {}

  static int pick(int index) {
    if (index != 1) { // conflict
      index = 2;
    } else {
      index = index + 2; // conflict
    }
    int i = index;
    assert i < 3;
    return i;
  }
}
