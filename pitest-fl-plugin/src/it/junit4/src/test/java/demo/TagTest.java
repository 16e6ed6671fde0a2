package demo;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Two invocations share a name, and that of the third holds an identity hash. */
@RunWith(Parameterized.class)
public class TagTest {
  @Parameterized.Parameter(0)
  public Object label;

  @Parameterized.Parameter(1)
  public int brackets;

  @Parameterized.Parameters(name = "{0}")
  public static Object[][] cases() {
    return new Object[][] {{"same", 0}, {"same", 1}, {new Object(), 2}};
  }

  @Test
  public void length() {
    assertEquals(5 + brackets, new Tag().length(5, brackets));
  }
}
