package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShippingTest {

  @Test
  void chargesForASmallOrder() {
    assertEquals(490, Shipping.cost(1200, 1));
  }

  @Test
  void chargesJustBelowFifty() {
    assertEquals(490, Shipping.cost(4999, 1));
  }

  @Test
  void isFreeAtExactlyFifty() {
    assertEquals(0, Shipping.cost(5000, 1));
  }

  @Test
  void isFreeAboveFifty() {
    assertEquals(0, Shipping.cost(8000, 3));
  }

  @Test
  void chargesForWeightEvenWhenFree() {
    assertEquals(240, Shipping.cost(8000, 12));
  }

  @Test
  void addsWeightToTheStandardPrice() {
    assertEquals(610, Shipping.cost(1200, 11));
  }
}
