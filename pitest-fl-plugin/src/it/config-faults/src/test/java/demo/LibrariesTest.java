package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LibrariesTest {

  @Test
  void keepsAMinimumPool() throws Exception {
    assertEquals(2, Libraries.minimumPool());
  }

  @Test
  void sizesThePool() throws Exception {
    assertEquals(14, Libraries.spareConnections());
  }

  @Test
  void hasRows() throws Exception {
    assertEquals(3, Libraries.rows());
  }

  @Test
  void padsCells() throws Exception {
    assertEquals(14, Libraries.cellWidth(10));
  }

  @Test
  void shipsByPost() throws Exception {
    assertEquals("post", Libraries.shipping("carrier"));
  }

  @Test
  void shipsToNorway() throws Exception {
    assertEquals("NO", Libraries.shipping("country"));
  }
}
