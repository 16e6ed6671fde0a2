package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class AgeTest {
  @Parameterized.Parameter(0)
  public int years;

  @Parameterized.Parameter(1)
  public boolean adult;

  @Parameterized.Parameters(name = "[{0}, ({1})]")
  public static Object[][] cases() {
    return new Object[][] {{17, false}, {18, true}, {19, true}};
  }

  @Test
  public void adulthood() {
    assertEquals(adult, new Age().isAdult(years));
  }
}
