package shop;

import java.util.ServiceLoader;
import java.util.function.IntUnaryOperator;

public class Order {
  private Order() {}

  public static int total(int cents) {
    IntUnaryOperator postage = ServiceLoader.load(IntUnaryOperator.class).findFirst().orElseThrow();
    return cents + postage.applyAsInt(cents);
  }
}
