package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A passing test fills each cache before the failing one runs. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class CachesTest {

  @Test
  void aAddsNoTaxToNothing() {
    assertEquals(0, Tax.on(0).signum());
  }

  @Test
  void bAddsTax() {
    assertEquals(new BigDecimal("21.00"), Tax.on(100));
  }

  @Test
  void cKeepsShortNames() {
    assertEquals("Ann", Names.get().shorten("Ann"));
  }

  @Test
  void dShortensLongNames() {
    assertEquals("Bartholo", Names.get().shorten("Bartholomew"));
  }

  @Test
  void eKeepsEmptyNames() {
    assertEquals("", Names.get().shorten(""));
  }
}
