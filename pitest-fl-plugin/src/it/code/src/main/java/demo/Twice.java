package demo;

import java.util.function.IntUnaryOperator;

final class Twice {
  private static final IntUnaryOperator DOUBLE = value -> value + 2; // fault

  int of(int value) {
    return DOUBLE.applyAsInt(value);
  }
}
