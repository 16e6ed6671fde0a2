package demo;

final class Series {
  long sum(int last) {
    long sum = 0;
    for (int term = 1; term <= last; term++) {
      sum += term;
    }
    return sum;
  }
}
