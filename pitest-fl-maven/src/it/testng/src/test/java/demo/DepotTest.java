package demo;

import static org.testng.Assert.fail;

import org.testng.annotations.BeforeSuite;
import org.testng.annotations.Test;

public class DepotTest {
  static boolean open;

  @BeforeSuite
  public void openTheDepot() {
    open = true;
  }

  @Test(groups = "broken")
  public void isExcluded() {
    fail();
  }
}
