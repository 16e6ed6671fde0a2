package demo;

final class Sums {
  int total(int goods, int postage, int tax) {
    return goods + postage - tax; // statement A
  }

  int combined(int left, int right) {
    return left * right; // statement B
  }
}
