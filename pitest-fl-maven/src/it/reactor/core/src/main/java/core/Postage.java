package core;

import java.util.function.IntUnaryOperator;

public class Postage implements IntUnaryOperator {
  @Override
  public int applyAsInt(int cents) {
    if (cents >= 5000) {
      return 0;
    }
    return 400 - cents / 100; // fault
  }
}
