package com.example.shop;

/** Delivery prices, in cents. */
public final class Shipping {
  private static final int FREE_FROM = 5000;
  private static final int STANDARD = 490;
  private static final int PER_HEAVY_KILO = 120;
  private static final int HEAVY_KILOS = 10;

  private Shipping() {}

  public static int cost(int orderValue, int kilos) {
    int surcharge = Math.max(0, kilos - HEAVY_KILOS) * PER_HEAVY_KILO;
    if (orderValue > FREE_FROM) {
      return surcharge;
    }
    return STANDARD + surcharge;
  }
}
