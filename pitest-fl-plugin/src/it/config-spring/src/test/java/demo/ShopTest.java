package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class ShopTest {
  @Autowired Shop shop;
  @Autowired Retry retry;

  @Test
  void greets() {
    assertEquals("Welcome to Corner Shop!", shop.greet());
  }

  @Test
  void givesADiscount() {
    assertEquals(85, shop.price(100));
  }

  @Test
  void chargesNothingForNothing() {
    assertEquals(0, shop.price(0));
  }

  @Test
  void chargesForDelivery() {
    assertEquals(590, shop.withDelivery(100));
  }

  @Test
  void limitsTheBasket() {
    assertEquals(40, shop.roomFor(10));
  }

  @Test
  void opensOnSundays() {
    assertTrue(shop.opensOnSundays());
  }

  @Test
  void backsOff() {
    assertEquals(800, retry.millisBefore(2));
  }

  @Test
  void triesOnce() {
    assertTrue(retry.allows(1));
  }

  @Test
  void givesUp() {
    assertTrue(retry.allows(5) && !retry.allows(6));
  }

  @Test
  void thanksByName() {
    assertEquals("Thank you, Ann", shop.thank("Ann"));
  }

  @Test
  void mentionsTheName() {
    assertTrue(shop.thank("Bo").endsWith("Bo"));
  }
}
