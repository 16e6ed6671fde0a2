package demo;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;

/** Surefire leaves it to Failsafe. */
public class ShelfIT {
  @Test
  public void deployed() throws IOException {
    Files.writeString(Path.of("target/deployed"), "");
    assertEquals(0, new Shelf().free(9, List.of()));
  }
}
