package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class InvoiceTest {
  private static Invoice invoice(String net) {
    return new Invoice(new BigDecimal(net), LocalDate.of(2026, 3, 2));
  }

  @Test
  void addsVat() {
    assertEquals(new BigDecimal("19.00"), invoice("100.00").vat());
  }

  @Test
  void roundsLessThanHalfACentDown() {
    assertEquals(new BigDecimal("0.19"), invoice("1.01").vat());
  }

  @Test
  void roundsHalfACentUp() {
    assertEquals(new BigDecimal("0.29"), invoice("1.50").vat());
  }

  @Test
  void isDueInTwoWeeks() {
    assertEquals(LocalDate.of(2026, 3, 16), invoice("10.00").due());
  }

  @Test
  void statesTheGrossAmount() {
    assertEquals("11.90 EUR by 2026-03-16", invoice("10.00").summary());
  }

  @Test
  void saysWhereToGetHelp() {
    assertEquals("Questions? https://shop.example.com/help", invoice("1.00").footer());
  }
}
