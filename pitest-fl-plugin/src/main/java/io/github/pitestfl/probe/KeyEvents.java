package io.github.pitestfl.probe;

import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells the probe what happened to a configuration file. A token is five fields between tabs: the
 * kind, the file, a line or 0, the holders, and the key. Holders are whatever may keep the value
 * for later tests: the project's methods on the stack, and the Spring context that is starting.
 */
public final class KeyEvents {
  /** Sets these tokens apart from the probe's others. */
  public static final String PREFIX = "key ";

  /** The file was opened. */
  public static final char OPENED = 'O';

  /** The file was opened by a library that we do not follow, and that may keep what it read. */
  public static final char OPENED_BY_LIBRARY = 'L';

  /** The file went to a reader whose single reads we see. */
  public static final char FOLLOWED = 'F';

  /** Project code went through all keys of the file. */
  public static final char ALL_READ = 'A';

  /** A key was read; of duplicates, the last counts. */
  public static final char READ = 'R';

  /** A key was read from a resource bundle. */
  public static final char READ_FROM_BUNDLE = 'B';

  /** A key was read by Commons Configuration; of duplicates, the first counts. */
  public static final char READ_FIRST = 'C';

  /** Project code asked for a key that is not there. */
  public static final char MISSING = 'M';

  /** A framework, which tries hundreds, asked for a key that is not there. */
  public static final char MISSING_IN_FRAMEWORK = 'm';

  /** The test uses the holder that the key field names. */
  public static final char USES = 'U';

  /** A read that is repeated this often is not being cached, so its stack is of no interest. */
  private static final int MAX_STACKS = 200;

  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  private static final Map<String, Integer> COUNTS = new ConcurrentHashMap<>();
  private static final ClassValue<Boolean> IN_PROJECT =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          CodeSource source = type.getProtectionDomain().getCodeSource();
          return !isJdk(type)
              && (source == null
                  || source.getLocation() == null
                  || !source.getLocation().getPath().endsWith(".jar"));
        }
      };

  /** Not for each thread: a context may start its beans on several. */
  static volatile @Nullable String startingContext;

  private KeyEvents() {}

  static void report(char kind, String file, int line, String key) {
    if (!Probe.overlay().isEmpty()) {
      return;
    }
    String head = PREFIX + kind + "\t" + file + "\t" + line + "\t";
    StringJoiner holders = new StringJoiner("|");
    String context = startingContext;
    if (context != null) {
      holders.add(context);
    }
    boolean mayBeKept = kind != USES && kind != FOLLOWED && kind != MISSING_IN_FRAMEWORK;
    if (mayBeKept && COUNTS.merge(head + key, 1, Integer::sum) <= MAX_STACKS) {
      WALKER.forEach(
          frame -> {
            if (IN_PROJECT.get(frame.getDeclaringClass())) {
              holders.add(frame.getClassName() + "#" + frame.getMethodName());
            }
          });
    }
    Probe.read(head + holders + "\t" + key);
  }

  /** Whether the JDK code that is running was called by the project, other than through these. */
  static boolean calledByProject(String... exceptThroughMethods) {
    List<String> exceptions = List.of(exceptThroughMethods);
    return WALKER.walk(
        frames ->
            frames
                .filter(
                    frame ->
                        !isJdk(frame.getDeclaringClass())
                            || exceptions.contains(
                                frame.getClassName() + "#" + frame.getMethodName()))
                .findFirst()
                .map(frame -> IN_PROJECT.get(frame.getDeclaringClass()))
                .orElse(false));
  }

  /**
   * Whether the caller of the JDK is a library other than those whose reads and caches we follow.
   */
  static boolean calledByOtherLibrary() {
    return WALKER.walk(
        frames ->
            frames
                .map(StackWalker.StackFrame::getDeclaringClass)
                .filter(type -> !isJdk(type))
                .findFirst()
                .filter(
                    type ->
                        !IN_PROJECT.get(type)
                            && !type.getName()
                                .matches("org\\.(springframework|apache\\.commons|junit)\\..*"))
                .isPresent());
  }

  /** True of this package too. */
  private static boolean isJdk(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader().equals(ClassLoader.getPlatformClassLoader());
  }
}
