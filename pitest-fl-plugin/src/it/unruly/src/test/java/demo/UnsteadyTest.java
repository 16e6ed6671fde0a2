package demo;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class UnsteadyTest {
  private static int spoilt;

  @Test
  public void first() {
    spoilt = 1;
  }

  /** Fails on every other run, whichever JVM that is in. */
  @Test
  public void flaky() throws IOException {
    Path mark = Path.of("target/failed");
    int faces = new Dice().faces(1);
    if (!Files.deleteIfExists(mark)) {
      Files.createFile(mark);
      assertEquals(0, faces);
    }
  }

  @Test
  public void needsFirst() {
    assertEquals(6, new Dice().faces(spoilt));
  }

  @Test
  public void spoiltByFirst() {
    assertEquals(0, new Dice().faces(spoilt));
  }
}
