package demo;

import static org.junit.Assert.assertEquals;

import java.util.stream.IntStream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The causes share a class and a kind of exception, and one of them shows only at the end. */
@RunWith(Parameterized.class)
public class GradesTest {
  @Parameterized.Parameter public int points;

  @Parameterized.Parameters
  public static Object[] cases() {
    return IntStream.rangeClosed(0, 600).boxed().toArray();
  }

  @Test
  public void graded() {
    if (points == 600) {
      assertEquals(300, new Grades().halved(points));
    } else if (points < 300) {
      assertEquals(points + 1, new Grades().raised(points));
    } else {
      assertEquals(points + points, new Grades().doubled(points));
    }
  }
}
