package demo;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class BasketTest {
  @Test
  public void noVoucher() {
    assertEquals(9, new Basket().toPay(List.of(4, 5), 0));
  }

  @Test
  public void voucher() {
    assertEquals(7, new Basket().toPay(List.of(4, 5), 2));
  }
}
