package tool;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class PagesTest {
  @Test
  public void onePage() {
    assertEquals(1, Pages.needed(3, 10));
  }

  @Test
  public void partOfALastPage() {
    assertEquals(3, Pages.needed(21, 10));
  }

  @Test
  public void fullLastPage() {
    assertEquals(2, Pages.needed(20, 10));
  }
}
