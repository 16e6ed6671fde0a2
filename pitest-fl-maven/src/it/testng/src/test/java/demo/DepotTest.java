package demo;

import static org.testng.Assert.*;

import org.testng.annotations.*;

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
