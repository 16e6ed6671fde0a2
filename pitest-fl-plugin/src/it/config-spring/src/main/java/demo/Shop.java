package demo;

import java.util.Locale;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.MessageSource;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

@Component
class Shop {
  @Value("${shop.greeting}")
  private String greeting;

  @Value("${shop.discount-percent}")
  private int discount;

  @Value("${delivery.fee}")
  private int fee;

  @Value("${basket.limit}")
  private int limit;

  @Autowired private Environment environment;
  @Autowired private MessageSource messages;

  String greet() {
    return greeting + "!";
  }

  int price(int cents) {
    return cents - cents * discount / 100;
  }

  int withDelivery(int cents) {
    return cents + fee;
  }

  int roomFor(int items) {
    return limit - items;
  }

  boolean opensOnSundays() {
    return environment.getProperty("shop.sundays", Boolean.class, false);
  }

  String thank(String name) {
    return messages.getMessage("thanks", new Object[] {name}, Locale.ROOT);
  }
}
