package io.github.pitestfl.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.Socket;

/** One end of the connection that carries commands and their results. */
public final class Channel {
  /** Holds what a worker sends first on each connection. */
  public static final String TOKEN_VARIABLE = "PITEST_FL_TOKEN";

  /** The streams remember every object until they are reset, and a reset is slow. */
  private static final int MESSAGES_PER_RESET = 128;

  private final ObjectOutputStream out;
  private final ObjectInputStream in;
  private int sent;

  public Channel(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream(), 1 << 16));
    out.flush();
    in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
  }

  /** A message must not change once it is sent. */
  public synchronized void send(Object message) throws IOException {
    out.writeObject(message);
    if (++sent % MESSAGES_PER_RESET == 0) {
      out.reset();
    }
    out.flush();
  }

  public Object receive() throws IOException {
    try {
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
