package demo;

final class Shift {
  int of(int start, int by) {
    return start - Generated.shifted(by); // fault
  }
}
