package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LoyaltyTest {
  private static final Item BOOK = new Item("Book", 2450, false);
  private static final Item CHAIR = new Item("Chair", 21000, false);
  private static final Item GIFT_CARD = new Item("Gift card", 3000, true);

  @Test
  void givesAPointForEachEuro() {
    assertEquals(24, Loyalty.points(List.of(BOOK)));
  }

  @Test
  void addsUpItemsBeforeRounding() {
    assertEquals(49, Loyalty.points(List.of(BOOK, BOOK)));
  }

  @Test
  void addsABonusToALargeOrder() {
    assertEquals(260, Loyalty.points(List.of(CHAIR)));
  }

  @Test
  void givesNothingForGiftCardsAlone() {
    assertEquals(0, Loyalty.points(List.of(GIFT_CARD)));
  }

  @Test
  void leavesGiftCardsOut() {
    assertEquals(24, Loyalty.points(List.of(BOOK, GIFT_CARD)));
  }
}
