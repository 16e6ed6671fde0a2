package io.github.pitestfl.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pitestfl.probe.Guard;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Channel;
import io.github.pitestfl.protocol.ClassChannel;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Folders;
import io.github.pitestfl.protocol.Reply;
import io.github.pitestfl.protocol.RunSuite;
import io.github.pitestfl.protocol.RunTrials;
import io.github.pitestfl.protocol.Setup;
import io.github.pitestfl.protocol.TestRef;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The worker's agent and main class: carries out commands until the connection closes. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
public final class WorkerMain {

  private static @Nullable Instrumentation instrumentation;

  private final Channel channel;
  private final Loaders loaders;
  private final Setup setup;
  private final Watchdog watchdog;
  private @Nullable Framework framework;

  private WorkerMain(Channel channel, Loaders loaders, Setup setup) {
    this.channel = channel;
    this.loaders = loaders;
    this.setup = setup;
    this.watchdog = new Watchdog(new Hangs(setup.projectClasses));
  }

  public static void premain(String arguments, Instrumentation given) {
    instrumentation = given;
  }

  /**
   * @param arguments the directory to delete if Maven dies, and the port to connect to
   */
  public static void main(String[] arguments) throws Exception {
    int port = Integer.parseInt(arguments[1]);
    Channel channel = new Channel(connect(port));
    ClassChannel classes = new ClassChannel(connect(port));
    Setup setup = (Setup) channel.receive();
    setup.systemProperties.forEach(System::setProperty);
    Guard.confine(
        Path.of(System.getProperty("java.io.tmpdir")),
        paths(setup.buildDirectories),
        paths(setup.projectRoots));
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    BlockingQueue<Object> commands = new LinkedBlockingQueue<>();
    Thread reader = new Thread(() -> read(channel, commands, Path.of(arguments[0])), "pitest-fl");
    reader.setDaemon(true);
    reader.start();
    Loaders loaders = new Loaders(requireNonNull(instrumentation), classes, setup);
    WorkerMain worker = new WorkerMain(channel, loaders, setup);
    while (true) {
      Thread.interrupted();
      worker.answer(commands.take());
    }
  }

  private static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).collect(Collectors.toList());
  }

  @SuppressWarnings(
      "AddressSelection") // Both JVMs must mean the same address, whatever each prefers.
  private static Socket connect(int port) throws IOException {
    Socket socket = new Socket(Proxy.NO_PROXY);
    socket.connect(new InetSocketAddress(InetAddress.getAllByName("127.0.0.1")[0], port));
    socket
        .getOutputStream()
        .write(requireNonNull(System.getenv(Channel.TOKEN_VARIABLE)).getBytes(UTF_8));
    return socket;
  }

  /** Maven kills a worker that it has done with, so a closed connection means that Maven died. */
  private static void read(Channel channel, BlockingQueue<Object> commands, Path temporary) {
    try {
      while (true) {
        commands.add(channel.receive());
      }
    } catch (IOException closed) {
      Guard.end();
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      Folders.delete(temporary);
    } finally {
      Guard.end();
      Runtime.getRuntime().halt(1);
    }
  }

  private void answer(Object command) {
    Reply reply = new Reply();
    try {
      if (command instanceof Define) {
        loaders.define((Define) command);
      } else if (command instanceof RunSuite) {
        runSuite((RunSuite) command, reply);
      } else {
        new TrialRunner(framework(), loaders.current(), watchdog, reply, () -> die(reply))
            .run((RunTrials) command);
      }
    } catch (Exception | LinkageError e) {
      reply.error = Throwables.story(e);
    }
    // The guard stays up: a mutant may have left a thread running.
    send(reply);
  }

  private void runSuite(RunSuite suite, Reply reply) {
    TestLog log =
        new TestLog(
            watchdog,
            true,
            test -> {
              send(test);
              return new Attempt(test, Long.MAX_VALUE, suite.timeoutMillis);
            },
            this::send);
    Guard.begin(null);
    Attempt limits = new Attempt(new TestRef("", "", ""), Long.MAX_VALUE, suite.timeoutMillis);
    Framework tests = framework();
    reply.dying =
        !log.watch(
            limits,
            () -> tests.runClasses(loaders.current(), suite.classNames, suite.skipped, log),
            () -> {
              reply.heapBytes = peakHeap();
              die(reply);
            });
    reply.heapBytes = peakHeap();
  }

  private Framework framework() {
    if (framework == null) {
      framework = Framework.find(setup);
    }
    return framework;
  }

  /** Garbage included, so it is no less than any test needed. */
  private static long peakHeap() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getPeakUsage().getUsed())
        .sum();
  }

  private void die(Reply reply) {
    reply.dying = true;
    send(reply);
    Guard.end();
    Runtime.getRuntime().halt(1);
  }

  private void send(Object message) {
    try {
      channel.send(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
