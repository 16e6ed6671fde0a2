package demo;

import static org.junit.Assert.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

/**
 * Whichever of these tests comes first in a JVM pays for the start. In the suite that is the first.
 */
@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class SlowStartTest {
  private static final Path STARTED = Path.of(System.getProperty("java.io.tmpdir"), "started");

  private static void start() throws Exception {
    if (!Files.exists(STARTED)) {
      Thread.sleep(5000);
      Files.createFile(STARTED);
    }
  }

  @Test
  public void first() throws Exception {
    start();
  }

  @Test
  public void second() throws Exception {
    start();
    assertEquals(1, new Gauge().read(1));
  }

  @Test
  public void wrong() {
    assertEquals(0, new Gauge().read(1));
  }
}
