package demo;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertTrue;

import org.testng.SkipException;
import org.testng.annotations.AfterMethod;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class TankTest {
  private final Tank shared = new Tank();
  private Tank tank;

  @BeforeMethod
  public void newTank() {
    assertTrue(DepotTest.open);
    tank = new Tank();
  }

  @AfterMethod
  public void dropTank() {
    tank = null;
  }

  @DataProvider
  public Object[][] amounts() {
    return new Object[][] {{0, true}, {49, true}, {50, true}, {51, false}};
  }

  @Test(dataProvider = "amounts")
  public void fits(int litres, boolean expected) {
    assertEquals(tank.add(litres), expected);
  }

  @Test(expectedExceptions = IllegalArgumentException.class)
  public void refusesLessThanNothing() {
    tank.add(-1);
  }

  @Test
  public void firstFillsHalf() {
    assertTrue(shared.add(25));
  }

  @Test(dependsOnMethods = "firstFillsHalf")
  public void thenFillsToTheBrim() {
    assertTrue(shared.add(25));
  }

  @Test
  public void notToday() {
    throw new SkipException("closed");
  }
}
