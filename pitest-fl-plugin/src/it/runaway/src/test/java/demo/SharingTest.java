package demo;

import static org.junit.Assert.assertEquals;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Test;

/** Two copies of one of these, run at the same time, fail. */
public class SharingTest {
  @Test
  public void fails() {
    assertEquals(0, new Echo().of(5));
  }

  @Test
  public void file() throws Exception {
    Path lock = Files.createFile(Path.of("target/lock"));
    try {
      Thread.sleep(50);
      assertEquals(5, new Echo().of(5));
    } finally {
      Files.delete(lock);
    }
  }

  @Test
  public void port() throws Exception {
    try (ServerSocket server =
        new ServerSocket(Integer.getInteger("free.port"), 1, InetAddress.getLoopbackAddress())) {
      Thread.sleep(50);
      assertEquals(5, new Echo().of(5));
    }
  }
}
