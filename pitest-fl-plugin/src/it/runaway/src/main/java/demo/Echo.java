package demo;

final class Echo {
  int of(int value) {
    if (value < 0) { // harmless
      Thread.onSpinWait();
    }
    if (value < 1) { // harmless
      Thread.onSpinWait();
    }
    if (value < 2) { // harmless
      Thread.onSpinWait();
    }
    if (value < 3) { // harmless
      Thread.onSpinWait();
    }
    return value;
  }
}
