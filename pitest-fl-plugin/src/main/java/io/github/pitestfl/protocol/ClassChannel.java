package io.github.pitestfl.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.function.BiFunction;

/**
 * The connection over which a worker has its classes instrumented. Workers hold no bytecode
 * library, which could clash with the user's.
 */
public final class ClassChannel {
  private final DataInputStream in;
  private final DataOutputStream out;

  public ClassChannel(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), 1 << 16));
  }

  /** An empty answer means that the class stays as it is. */
  public synchronized byte[] ask(String className, byte[] classFile) throws IOException {
    out.writeUTF(className);
    write(classFile);
    return read();
  }

  public void answerOne(BiFunction<String, byte[], byte[]> instrumenter) throws IOException {
    write(instrumenter.apply(in.readUTF(), read()));
  }

  private void write(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
    out.flush();
  }

  private byte[] read() throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }
}
