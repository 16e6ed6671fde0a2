package demo;

final class Gauge {
  int read(int value) {
    if (value < 0) { // after a slow start
      Thread.onSpinWait();
    }
    return value;
  }
}
