package tool;

import static checks.Counts.assertCount;

import org.junit.Test;

public class PagesTest {
  @Test
  public void onePage() {
    assertCount(1, Pages.needed(3, 10));
  }

  @Test
  public void partOfALastPage() {
    assertCount(3, Pages.needed(21, 10));
  }

  @Test
  public void fullLastPage() {
    assertCount(2, Pages.needed(20, 10));
  }
}
