package demo;

import static org.junit.Assert.assertEquals;

import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class HazardsTest {
  @Test
  public void test1() throws InterruptedException {
    assertEquals(1, new Hazards().pass(1));
  }

  @Test
  public void test2() throws InterruptedException {
    assertEquals(2, new Hazards().pass(2));
  }

  @Test
  public void test3() throws InterruptedException {
    assertEquals(4, new Hazards().pass(3));
  }
}
