package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static String name;

  @BeforeAll
  static void load() {
    name = new Catalog().last(List.of("first", "second"));
  }

  @Test
  void named() {
    assertEquals("second", name);
  }
}
