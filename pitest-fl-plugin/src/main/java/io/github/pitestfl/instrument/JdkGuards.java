package io.github.pitestfl.instrument;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import io.github.pitestfl.probe.Guard;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes the JDK ask {@link Guard} before it exits, writes, starts a process or uses a socket. */
final class JdkGuards implements Hook {
  private static final String FILES = "java/nio/file/Files";
  private static final String PATH = "(Ljava/nio/file/Path;";
  private static final String ADDRESS = "(Ljava/net/SocketAddress;";
  private static final String WRITE = "write(Ljava/lang/Object;)V";
  private static final String OPEN = "open(Ljava/lang/Object;Ljava/util/Set;)V";
  private static final String CONNECT = "connect" + ADDRESS + ")V";
  private static final String LISTEN = "listen" + ADDRESS + ")V";

  /**
   * @param method a name and the start of a descriptor
   * @param slots the variables that the guard is given
   */
  private record Entry(String owner, String method, String guard, List<Integer> slots) {
    Entry(String owner, String method, String guard, Integer... slots) {
      this(owner, method, guard, List.of(slots));
    }
  }

  private static final List<Entry> ENTRIES =
      List.of(
          // Not Runtime's methods: a test may stop those with a security manager.
          new Entry("java/lang/Shutdown", "exit(", "exit()V"),
          new Entry("java/lang/Shutdown", "halt(", "exit()V"),
          new Entry("java/io/FileOutputStream", "open(", WRITE, 1),
          new Entry(
              "java/io/RandomAccessFile",
              "<init>(Ljava/io/File;Ljava/lang/String;)",
              "open(Ljava/lang/Object;Ljava/lang/String;)V",
              1,
              2),
          new Entry("java/io/File", "delete(", WRITE, 0),
          new Entry("java/io/File", "createNewFile(", WRITE, 0),
          new Entry(
              "java/io/File",
              "createTempFile(Ljava/lang/String;Ljava/lang/String;L",
              "createIn(Ljava/io/File;)V",
              2),
          new Entry("java/io/File", "mkdir(", WRITE, 0),
          new Entry("java/io/File", "renameTo(", WRITE, 0),
          new Entry("java/io/File", "renameTo(", WRITE, 1),
          new Entry(FILES, "newOutputStream(", WRITE, 0),
          new Entry(FILES, "newByteChannel" + PATH + "Ljava/util/Set;", OPEN, 0, 1),
          new Entry(FILES, "delete(", WRITE, 0),
          new Entry(FILES, "deleteIfExists(", WRITE, 0),
          new Entry(FILES, "move(", WRITE, 0),
          new Entry(FILES, "move(", WRITE, 1),
          new Entry(FILES, "copy" + PATH + "Ljava/nio/file/Path;", WRITE, 1),
          new Entry(FILES, "createDirectory(", WRITE, 0),
          new Entry(FILES, "createLink(", WRITE, 0),
          new Entry(FILES, "createSymbolicLink(", WRITE, 0),
          new Entry("java/nio/channels/FileChannel", "open" + PATH + "Ljava/util/Set;", OPEN, 0, 1),
          new Entry(
              "java/nio/channels/AsynchronousFileChannel",
              "open" + PATH + "Ljava/util/Set;",
              OPEN,
              0,
              1),
          new Entry("java/lang/ProcessBuilder", "start([", "start(Ljava/lang/ProcessBuilder;)V", 0),
          new Entry("java/net/Socket", "connect" + ADDRESS + "I", CONNECT, 1),
          new Entry("sun/nio/ch/SocketChannelImpl", "connect" + ADDRESS, CONNECT, 1),
          new Entry("sun/nio/ch/SocketChannelImpl", "blockingConnect" + ADDRESS, CONNECT, 1),
          new Entry("sun/nio/ch/AsynchronousSocketChannelImpl", "connect" + ADDRESS, CONNECT, 1),
          new Entry("sun/nio/ch/DatagramChannelImpl", "connect" + ADDRESS, CONNECT, 1),
          new Entry(
              "sun/nio/ch/DatagramChannelImpl",
              "send(Ljava/nio/ByteBuffer;Ljava/net/SocketAddress;",
              CONNECT,
              2),
          new Entry("java/net/ServerSocket", "bind" + ADDRESS + "I", LISTEN, 1),
          new Entry("sun/nio/ch/ServerSocketChannelImpl", "bind" + ADDRESS + "I", LISTEN, 1));

  @Override
  public Set<String> classNames() {
    return ENTRIES.stream().map(Entry::owner).collect(Collectors.toSet());
  }

  @Override
  public void apply(ClassNode node) {
    for (Entry entry : ENTRIES) {
      for (MethodNode method :
          entry.owner.equals(node.name) ? node.methods : List.<MethodNode>of()) {
        if (method.instructions.size() > 0
            && (method.name + method.desc).startsWith(entry.method)) {
          method.instructions.insert(call(entry));
        }
      }
    }
  }

  private static InsnList call(Entry entry) {
    InsnList code = new InsnList();
    entry.slots.forEach(slot -> code.add(new VarInsnNode(ALOAD, slot)));
    int open = entry.guard.indexOf('(');
    code.add(
        new MethodInsnNode(
            INVOKESTATIC,
            Type.getInternalName(Guard.class),
            entry.guard.substring(0, open),
            entry.guard.substring(open)));
    return code;
  }
}
