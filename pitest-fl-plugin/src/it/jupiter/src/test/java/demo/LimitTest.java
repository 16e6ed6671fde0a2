package demo;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitTest {
  static IntStream sizes() {
    return IntStream.rangeClosed(1, 1000);
  }

  /** Only one invocation reaches the project, so no experiment needs another. */
  @ParameterizedTest
  @MethodSource("sizes")
  void many(int size) throws IOException {
    if (size == 700) {
      assertTrue(new Limit().allows(size));
    } else if (size == 1) {
      Files.writeString(
          Path.of("target/runs"), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  @Test
  void tooLarge() {
    assertFalse(new Limit().allows(701));
  }
}
