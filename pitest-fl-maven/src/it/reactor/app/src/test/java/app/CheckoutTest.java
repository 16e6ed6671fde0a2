package app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CheckoutTest {
  @Test
  void aPriceFromAFileOfThisModule() throws Exception {
    assertEquals(450, pay(Integer.parseInt(Files.readString(Path.of("prices.txt")).strip())));
  }

  @Test
  void aboveTheThreshold() throws Exception {
    assertEquals(7000, pay(7000));
  }

  @Test
  void belowTheThreshold() throws Exception {
    assertEquals(1612, pay(1200));
  }

  private static int pay(int cents) throws Exception {
    Checkout checkout = new Checkout();
    Field field = Checkout.class.getDeclaredField("cents");
    field.setAccessible(true);
    field.setInt(checkout, cents);
    return checkout.pay();
  }
}
