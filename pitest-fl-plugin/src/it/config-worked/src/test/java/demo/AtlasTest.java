package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class AtlasTest {

  @Test
  void knowsAustralia() {
    assertEquals("Canberra", Atlas.capital("australia"));
  }

  @Test
  void knowsItaly() {
    assertEquals("Rome", Atlas.capital("italy"));
  }
}
