package demo;

import static org.junit.Assert.assertEquals;

import java.lang.reflect.Field;
import org.junit.Test;

/** Tests that end with an Error, or with their JVM. */
public class FatalTest {
  @Test
  public void oneDigit() {
    assertEquals(1, new Digits().count(7));
  }

  @Test
  public void overflowsTheStack() {
    assertEquals(2, new Digits().count(70));
  }

  @Test
  public void failsToInitialize() {
    assertEquals("Wed", new Weekdays().last());
  }

  @Test
  public void failsToInitializeAgain() {
    assertEquals(3, new Weekdays().last().length());
  }

  @Test
  public void crashesTheJvm() throws ReflectiveOperationException {
    Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    field.setAccessible(true);
    field.getType().getMethod("putAddress", long.class, long.class).invoke(field.get(null), 0L, 0L);
  }

  @Test
  public void exhaustsTheHeap() {
    assertEquals(2, new Padding().blocks(2).size());
  }
}
