package com.example.shop;

import java.util.List;

/** A point for each whole euro, gift cards aside, and a bonus for a large order. */
public final class Loyalty {
  private static final int LARGE_ORDER = 20000;
  private static final int BONUS = 50;

  private Loyalty() {}

  public static int points(List<Item> order) {
    int total = 0;
    int eligible = 0;
    for (Item item : order) {
      total += item.cents();
      if (!item.giftCard()) {
        eligible += item.cents();
      }
    }
    if (eligible == 0) {
      return 0;
    }
    int points = total / 100;
    return total >= LARGE_ORDER ? points + BONUS : points;
  }
}
