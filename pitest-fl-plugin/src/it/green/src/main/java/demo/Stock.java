package demo;

final class Stock {
  boolean isLow(int count) {
    return count < 5;
  }

  int after(int count, int sold) {
    return count - sold;
  }

  int untested(int count) {
    return count * 2;
  }
}
