package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.Test;

class FareSpec {
  @Test
  void childOfThree() {
    assertEquals(0, Fare.cents(3));
  }

  @Test
  void childOfEleven() {
    assertEquals(150, Fare.cents(11));
  }

  @Test
  void pupil() {
    assertEquals(150, Fare.cents(7));
  }

  @Test
  void adult() {
    assertEquals(300, Fare.cents(12));
  }

  @Test
  void hasAJvmOfItsOwn() {
    assertNull(System.setProperty("taken", "yes"));
  }
}
