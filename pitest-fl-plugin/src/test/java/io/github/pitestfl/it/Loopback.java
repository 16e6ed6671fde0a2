package io.github.pitestfl.it;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Servers of the tests' own. */
final class Loopback {
  /** Below the ports that the system hands out, which the guard does not tell apart. */
  private static final int FIRST_PORT = 21_000;

  private static final int LAST_PORT = 22_000;

  private Loopback() {}

  static ServerSocket server() throws IOException {
    for (int port = FIRST_PORT; ; port++) {
      try {
        return new ServerSocket(port, 500, InetAddress.getLoopbackAddress());
      } catch (BindException taken) {
        if (port == LAST_PORT) {
          throw taken;
        }
      }
    }
  }
}
