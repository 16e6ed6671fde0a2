package hazards;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class HazardsTest {
  @Test
  public void sums() {
    assertEquals(6, Hazards.sum(3));
  }

  @Test
  public void sumsOne() {
    assertEquals(1, Hazards.sum(1));
  }

  @Test
  public void recurses() {
    assertEquals(3, Hazards.depth(3));
  }

  @Test
  public void checks() {
    assertEquals(2, Hazards.checked(2));
  }
}
