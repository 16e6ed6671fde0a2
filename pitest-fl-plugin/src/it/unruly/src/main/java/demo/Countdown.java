package demo;

final class Countdown {
  int halvings(int from) {
    int count = 0;
    int left = from;
    while (left >= 0) { // fault
      left = left / 2;
      count++;
    }
    return count;
  }
}
