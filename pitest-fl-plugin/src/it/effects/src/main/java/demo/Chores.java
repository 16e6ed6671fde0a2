package demo;

import java.io.File;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** Each chore is one negation away. Every file and server belongs to the test that builds this. */
final class Chores {
  private final Path precious = Path.of("precious");
  private final InetAddress loopback = InetAddress.getLoopbackAddress();

  int perform(int level) throws Exception {
    if (level < 0) { // refused
      Files.delete(precious.resolve("kept"));
    }
    if (level < 0) { // refused
      precious.resolve("kept").toFile().delete();
    }
    if (level < 0) { // refused
      Files.writeString(precious.resolve("kept"), "overwritten");
    }
    if (level < 0) { // refused
      new java.io.FileWriter("precious/added").close();
    }
    if (level < 0) { // refused
      File.createTempFile("added", null, precious.toFile());
    }
    if (level < 0) { // refused
      Files.move(precious.resolve("kept"), Path.of("target/moved"));
    }
    if (level < 0) { // refused
      Files.delete(Path.of("target/link/kept"));
    }
    if (level < 0) { // refused
      Files.delete(Path.of("target/classes/demo/Chores.class"));
    }
    if (level < 0) { // refused
      new ProcessBuilder("git", "init", "precious/added").start().waitFor();
    }
    if (level < 0) { // refused
      new Socket(loopback, Integer.getInteger("other.port")).close();
    }
    if (level < 0) { // refused
      send(Integer.getInteger("other.port"));
    }
    if (level < 0) { // allowed
      Files.writeString(Path.of("target/scratch"), "");
    }
    if (level < 0) { // allowed
      Files.delete(Files.createTempFile("scratch", null));
    }
    if (level < 0) { // allowed
      asUsual();
    }
    return level;
  }

  void asUsual() throws Exception {
    Files.writeString(Path.of("usual.log"), "");
    new ProcessBuilder("git", "--version").start().waitFor();
    new Socket(loopback, Integer.getInteger("usual.port")).close();
    try (ServerSocket own = new ServerSocket(0, 1, loopback)) {
      new Socket(loopback, own.getLocalPort()).close();
    }
  }

  private void send(int port) throws IOException {
    try (DatagramSocket socket = new DatagramSocket(0, loopback)) {
      socket.send(new DatagramPacket(new byte[1], 1, loopback, port));
    }
  }
}
