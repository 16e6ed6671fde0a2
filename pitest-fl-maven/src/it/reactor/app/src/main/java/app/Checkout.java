package app;

import shop.Order;

public class Checkout {
  private int cents;

  int pay() {
    return Order.total(cents);
  }
}
