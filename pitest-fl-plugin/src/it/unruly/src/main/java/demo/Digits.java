package demo;

final class Digits {
  int count(int number) {
    if (number < 10) {
      return 1;
    }
    return 1 + count(Math.max(number / 10, 10)); // fault
  }
}
