package io.github.pitestfl.bench.variant;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimizing compiler away from javac's code. It would spend more time on it than
 * all the compilations take, on a core that a worker needs.
 */
public final class JavacJit {
  private static final String DIRECTIVE =
      "[{match: \"com/sun/tools/javac/*.*\", c2: {Exclude: true}}]";

  private JavacJit() {}

  /** A jar's manifest cannot hold JVM options, so the running JVM is told. */
  public static void limit(Path scratch) throws IOException {
    Path file = Files.writeString(scratch.resolve("jit-directives.json"), DIRECTIVE);
    try {
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "compilerDirectivesAdd",
              new Object[] {new String[] {"\"" + file + "\""}},
              new String[] {String[].class.getName()});
    } catch (JMException notHotSpot) {
      // Another JVM is only slower without it.
    }
  }
}
