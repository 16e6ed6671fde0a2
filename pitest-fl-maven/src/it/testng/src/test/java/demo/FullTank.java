package demo;

import static org.testng.Assert.*;

import org.testng.annotations.*;

public class FullTank {
  private final Tank tank = new Tank();

  @BeforeClass
  @Parameters("litres")
  public void fill(int litres) {
    assertTrue(tank.add(litres));
  }

  @Test
  public void refusesMore() {
    assertFalse(tank.add(26));
  }
}
