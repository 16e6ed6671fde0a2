package demo;

import java.math.BigDecimal;

/** Reads its key once, in a static initializer. */
class Tax {
  private static final BigDecimal RATE =
      new BigDecimal(Resources.load("/tax.properties").getProperty("tax.rate"));

  private Tax() {}

  static BigDecimal on(int net) {
    return RATE.multiply(BigDecimal.valueOf(net));
  }
}
