package demo;

final class Quota {
  boolean isOn(int level) {
    return level > 0; // gate
  }

  int twice(int amount) {
    return amount * 3; // fault
  }
}
