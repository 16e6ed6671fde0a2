package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.context.ActiveProfiles;

@SpringBootTest
@ActiveProfiles("wholesale")
class WholesaleTest {
  @Autowired Shop shop;

  @Test
  void takesLargeBaskets() {
    assertEquals(490, shop.roomFor(10));
  }

  @Test
  void deliversFree() {
    assertEquals(100, shop.withDelivery(100));
  }
}
