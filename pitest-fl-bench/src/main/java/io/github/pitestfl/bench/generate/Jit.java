package io.github.pitestfl.bench.generate;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimizing compiler to our own code, which draws the variants. On javac and the
 * libraries it would take more time than they do, from a core that a worker needs.
 */
final class Jit {
  private static final String DIRECTIVES =
      """
      [{match: "io/github/pitestfl/bench/*.*", c2: {Exclude: false}},
       {match: "*.*", c2: {Exclude: true}}]
      """;

  private Jit() {}

  /** A jar's manifest cannot hold JVM options, so the running JVM is told. */
  static void limit(Path scratch) throws IOException {
    Path file = Files.writeString(scratch.resolve("jit-directives.json"), DIRECTIVES);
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
