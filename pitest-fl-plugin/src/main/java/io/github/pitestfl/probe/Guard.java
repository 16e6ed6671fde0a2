package io.github.pitestfl.probe;

import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Called by the JDK before it changes anything outside the JVM. An experiment may do so only in the
 * scratch directories, or as the unmutated tests did.
 */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
public final class Guard {
  public static final String WRITE = "write ";
  public static final String LISTEN = "listen on ";
  public static final String START = "start ";
  public static final String CONNECT = "connect to ";

  private static final int FIRST_EPHEMERAL_PORT = 32768;

  /** Temporary names differ from run to run in their long numbers and their UUIDs. */
  private static final Pattern RANDOM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d{4,}");

  private static volatile @Nullable Path temporary;
  private static volatile List<Path> scratch = List.of();
  private static volatile List<Path> protectedFolders = List.of();
  private static volatile @Nullable Set<String> allowed;
  private static volatile boolean testing;

  private Guard() {}

  /**
   * @param own this worker's temporary directory, which no other shares
   * @param writable where an experiment may write
   * @param compiled folders in those that it must still leave alone
   */
  public static void confine(Path own, List<Path> writable, List<Path> compiled) {
    temporary = real(own);
    scratch = writable.stream().map(Guard::real).collect(Collectors.toList());
    protectedFolders = compiled.stream().map(Guard::real).collect(Collectors.toList());
  }

  /**
   * @param effects what the unmutated tests did; null to allow everything
   */
  public static void begin(@Nullable Set<String> effects) {
    allowed = effects;
    testing = true;
  }

  public static void end() {
    testing = false;
  }

  public static void exit() {
    if (testing) {
      throw Budget.runAway("called System.exit");
    }
  }

  public static void write(@Nullable Object file) {
    if (!testing || file == null) {
      return;
    }
    if (file instanceof Path && !((Path) file).getFileSystem().equals(FileSystems.getDefault())) {
      return;
    }
    Path path;
    try {
      path = real(Path.of(file.toString()));
    } catch (InvalidPathException e) {
      return; // The JDK is about to refuse it in its own way.
    }
    if (temporary == null || !path.startsWith(temporary)) {
      check(
          WRITE + steady(path.toString()),
          isUnder(path, scratch) && !isUnder(path, protectedFolders));
    }
  }

  public static void createIn(@Nullable File folder) {
    if (folder != null) {
      write(new File(folder, "#"));
    }
  }

  public static void open(Object file, @Nullable Set<?> options) {
    if (options != null
        && (options.contains(StandardOpenOption.WRITE)
            || options.contains(StandardOpenOption.APPEND)
            || options.contains(StandardOpenOption.DELETE_ON_CLOSE))) {
      write(file);
    }
  }

  public static void open(Object file, @Nullable String mode) {
    if (mode != null && mode.contains("w")) {
      write(file);
    }
  }

  public static void start(ProcessBuilder process) {
    if (testing) {
      // An agent attaches by process id, which in a container is too short to look random.
      String self = String.valueOf(ProcessHandle.current().pid());
      String command =
          process.command().stream()
              .map(word -> word.equals(self) ? "#" : word)
              .collect(Collectors.joining(" "));
      check(START + steady(command.replace(String.valueOf(temporary), "")), false);
    }
  }

  public static void connect(@Nullable SocketAddress address) {
    if (testing && address != null) {
      check(CONNECT + name(address), false);
    }
  }

  public static void listen(@Nullable SocketAddress address) {
    if (testing
        && address instanceof InetSocketAddress
        && !isEphemeral((InetSocketAddress) address)) {
      check(LISTEN + ((InetSocketAddress) address).getPort(), true);
    }
  }

  /** A link in the build directory may lead anywhere. */
  private static Path real(Path path) {
    try {
      return path.toFile().getCanonicalFile().toPath();
    } catch (IOException unreachable) {
      return path.toAbsolutePath().normalize();
    }
  }

  private static String name(SocketAddress address) {
    if (!(address instanceof InetSocketAddress)) {
      return steady(address.toString());
    }
    InetSocketAddress socket = (InetSocketAddress) address;
    boolean local = !socket.isUnresolved() && socket.getAddress().isLoopbackAddress();
    // A test's own server gets another port in each run.
    return socket.getHostString() + (local && isEphemeral(socket) ? "" : ":" + socket.getPort());
  }

  private static boolean isEphemeral(InetSocketAddress address) {
    return address.getPort() == 0 || address.getPort() >= FIRST_EPHEMERAL_PORT;
  }

  private static boolean isUnder(Path path, List<Path> folders) {
    return folders.stream().anyMatch(folder -> path.startsWith(folder) && !path.equals(folder));
  }

  private static String steady(String text) {
    return RANDOM.matcher(text).replaceAll("#");
  }

  private static void check(String effect, boolean harmless) {
    Set<String> effects = allowed;
    if (effects != null && !harmless && !effects.contains(effect)) {
      throw Budget.runAway("was not allowed to " + effect);
    }
    Probe.read(effect);
  }
}
