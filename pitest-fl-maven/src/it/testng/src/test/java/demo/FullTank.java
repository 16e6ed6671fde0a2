package demo;

import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;

import org.testng.annotations.BeforeClass;
import org.testng.annotations.Parameters;
import org.testng.annotations.Test;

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
