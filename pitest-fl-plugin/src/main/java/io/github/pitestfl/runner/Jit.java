package io.github.pitestfl.runner;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Holds back HotSpot's optimizing compiler in this JVM. In a run of seconds it uses more processor
 * time than the code that it compiles, and takes that from the workers.
 */
public final class Jit {
  private static final String NOTHING_ELSE = "{match: \"*.*\", c2: {Exclude: true}}";
  private static final Duration SHORT_RUN = Duration.ofSeconds(30);

  /** What is held back stays unoptimized, so a daemon or an IDE is left alone. */
  private static final List<String> ENDING_WITH_THE_BUILD =
      List.of("org.codehaus.plexus.classworlds.launcher.Launcher", "org.pitest.");

  private Jit() {}

  /** Returns at once. */
  public static void holdBackForAWhile() {
    String command = System.getProperty("sun.java.command", "");
    if (ENDING_WITH_THE_BUILD.stream().anyMatch(command::startsWith)
        && System.getProperty("mvnd.home") == null) {
      Parallel.daemon(
              () -> {
                if (add("[" + NOTHING_ELSE + "]")) {
                  LockSupport.parkNanos(SHORT_RUN.toNanos());
                  tell(ManagementFactory.getPlatformMBeanServer(), "compilerDirectivesRemove");
                }
              })
          .start();
    }
  }

  /**
   * @param prefix of the internal names of the classes that are still optimized
   */
  public static void keepTo(String prefix) {
    add("[{match: \"" + prefix + "*.*\", c2: {Exclude: false}}, " + NOTHING_ELSE + "]");
  }

  private static boolean add(String directives) {
    // It is slow to start, and the file should exist for no longer than it must.
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    try {
      Path file = Files.createTempFile("pitest-fl", ".json");
      Files.writeString(file, directives);
      boolean added = tell(server, "compilerDirectivesAdd", "\"" + file + "\"");
      Files.delete(file);
      return added;
    } catch (IOException onlySlower) {
      return false;
    }
  }

  private static boolean tell(MBeanServer server, String command, String... arguments) {
    try {
      boolean plain = arguments.length == 0;
      server.invoke(
          new ObjectName("com.sun.management:type=DiagnosticCommand"),
          command,
          plain ? null : new Object[] {arguments},
          plain ? null : new String[] {String[].class.getName()});
      return true;
    } catch (JMException notHotSpot) {
      return false;
    }
  }
}
