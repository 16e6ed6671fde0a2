package core;

import java.util.function.IntUnaryOperator;

public class Postage implements IntUnaryOperator {
  @Override
  public int applyAsInt(int cents) {
    if (cents > 5000) { // fault
      return 0;
    }
    return 490;
  }
}
