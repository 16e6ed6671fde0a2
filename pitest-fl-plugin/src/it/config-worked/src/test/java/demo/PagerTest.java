package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PagerTest {

  @Test
  void countsPages() {
    assertEquals(4, Pager.pages(100));
  }

  @Test
  void hasATitle() {
    assertEquals("Results", Pager.title());
  }
}
