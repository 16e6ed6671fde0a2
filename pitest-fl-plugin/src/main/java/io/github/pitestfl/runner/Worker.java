package io.github.pitestfl.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.protocol.Channel;
import io.github.pitestfl.protocol.ClassChannel;
import io.github.pitestfl.protocol.Reply;
import io.github.pitestfl.protocol.Setup;
import java.io.IOException;
import java.io.Reader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** One worker JVM and the connections to it. */
final class Worker implements AutoCloseable {
  private static final int KEPT_OUTPUT = 4000;
  private static final int POLL_MILLIS = 200;
  private static final int TOKEN_MILLIS = 10_000;

  private final Process process;
  private final Consumer<Worker> onClose;
  private volatile String output = "";
  private final Thread outputReader;
  private final CompletableFuture<Connection> connection = new CompletableFuture<>();

  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

  private record Connection(Socket socket, Channel channel) {}

  /** Returns while the JVM is still starting. */
  Worker(ProcessBuilder builder, Setup setup, Program program, Consumer<Worker> onClose)
      throws IOException {
    this.onClose = onClose;
    ServerSocket server = new ServerSocket(0, 2, InetAddress.getAllByName("127.0.0.1")[0]);
    // Only the child knows the token, so no other local process can pose as it.
    String token = UUID.randomUUID().toString();
    builder.environment().put(Channel.TOKEN_VARIABLE, token);
    builder.command().add(String.valueOf(server.getLocalPort()));
    process = builder.redirectErrorStream(true).start();
    process.getOutputStream().close();
    outputReader = daemon(this::keepOutput);
    daemon(() -> serve(server, token, setup, program));
  }

  private static Thread daemon(Runnable job) {
    Thread thread = new Thread(job, "pitest-fl worker");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /**
   * @param events gets the messages that precede the reply
   * @throws IOException if the JVM died, or said nothing for {@code silenceMillis}
   */
  Reply call(Object command, long silenceMillis, Consumer<Object> events) throws IOException {
    Connection open;
    try {
      open = connection.join();
    } catch (CompletionException e) {
      close();
      throw new RunnerException(
          "The JVM for the tests did not start. Check argLine and jvmArgs. It said:\n" + output());
    }
    open.socket.setSoTimeout((int) Math.min(silenceMillis, Integer.MAX_VALUE));
    open.channel.send(command);
    while (true) {
      Object message = open.channel.receive();
      if (message instanceof Reply reply) {
        return reply;
      }
      events.accept(message);
    }
  }

  /** The end of what a JVM that has died wrote. */
  String output() {
    try {
      outputReader.join(POLL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return output.strip();
  }

  private void serve(ServerSocket server, String token, Setup setup, Program program) {
    try (server;
        Socket commands = accept(server, token)) {
      Channel channel = new Channel(commands);
      try (Socket classFiles = accept(server, token)) {
        server.close();
        channel.send(setup);
        connection.complete(new Connection(commands, channel));
        ClassChannel classes = new ClassChannel(classFiles);
        try {
          while (true) {
            classes.answerOne(program::instrument);
          }
        } catch (IOException died) {
          // The caller may not yet have read the worker's last words.
          closed.join();
        }
      }
    } catch (IOException e) {
      connection.completeExceptionally(e);
    }
  }

  private Socket accept(ServerSocket server, String token) throws IOException {
    server.setSoTimeout(POLL_MILLIS);
    while (true) {
      try {
        Socket socket = server.accept();
        if (says(socket, token)) {
          return socket;
        }
        socket.close();
      } catch (SocketTimeoutException stillStarting) {
        if (!process.isAlive()) {
          throw new IOException("The worker exited", stillStarting);
        }
      }
    }
  }

  /** Another local process may connect too, and then say nothing. */
  private static boolean says(Socket socket, String token) {
    try {
      socket.setSoTimeout(TOKEN_MILLIS);
      String said = new String(socket.getInputStream().readNBytes(token.length()), UTF_8);
      socket.setSoTimeout(0);
      return token.equals(said);
    } catch (IOException stranger) {
      return false;
    }
  }

  private void keepOutput() {
    try (Reader reader = process.inputReader()) {
      char[] buffer = new char[KEPT_OUTPUT];
      StringBuilder tail = new StringBuilder();
      for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
        output =
            tail.append(buffer, 0, read)
                .delete(0, Math.max(0, tail.length() - KEPT_OUTPUT))
                .toString();
      }
    } catch (IOException killed) {
      output = "(its output was cut off)";
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
    closed.complete(true);
    onClose.accept(this);
  }
}
