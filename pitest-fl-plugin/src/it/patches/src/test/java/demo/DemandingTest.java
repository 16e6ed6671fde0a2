package demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.junit.Test;

public class DemandingTest {
  @Test
  public void needsTheSystemClassLoader() {
    assertEquals("full", Ticket.fare(30));
    assertSame(ClassLoader.getSystemClassLoader(), Ticket.class.getClassLoader());
  }

  @Test
  public void needsAFile() throws IOException {
    Path file = Files.write(Paths.get("target/fare.txt"), Ticket.fare(30).getBytes());
    assertEquals("full", new String(Files.readAllBytes(file)));
  }
}
