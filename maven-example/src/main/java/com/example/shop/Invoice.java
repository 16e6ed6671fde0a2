package com.example.shop;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;

/** What a customer owes, and by when. */
public record Invoice(BigDecimal net, LocalDate issued) {
  public BigDecimal vat() {
    BigDecimal rate = BigDecimal.valueOf(Settings.number("invoice.vat-percent"), 2);
    RoundingMode rounding = RoundingMode.valueOf(Settings.text("invoice.rounding"));
    return net.multiply(rate).setScale(2, rounding);
  }

  public LocalDate due() {
    return issued.plusDays(Settings.number("invoice.payment-days"));
  }

  public String summary() {
    return net.add(vat()) + " " + Settings.text("invoice.currency") + " by " + due();
  }

  public String footer() {
    return "Questions? " + Settings.text("support.url");
  }
}
