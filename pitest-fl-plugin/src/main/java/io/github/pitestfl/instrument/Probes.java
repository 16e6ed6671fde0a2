package io.github.pitestfl.instrument;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V1_6;

import io.github.pitestfl.probe.Budget;
import io.github.pitestfl.probe.Probe;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Inserts calls to the {@code probe} package, in ways that keep stack map frames right. */
public final class Probes {
  private static final String PROBE = Type.getInternalName(Probe.class);
  private static final String BUDGET = Type.getInternalName(Budget.class);

  private Probes() {}

  /** The class with a step budget, which any class file that stands in for the project's needs. */
  public static byte[] withSteps(byte[] classFile) {
    ClassNode node = Classes.parse(classFile);
    node.methods.forEach(method -> addSteps(node, method, new Layout(method)));
    return Classes.write(node);
  }

  /**
   * @param layout of the method before anything was added to it
   */
  public static void addSteps(ClassNode owner, MethodNode method, Layout layout) {
    if (layout.size() == 0) {
      return;
    }
    for (LabelNode head : layout.loopHeads()) {
      insertAt(method, head, step());
    }
    if (method.name.equals("<clinit>")) {
      bracketInitializer(owner, method);
    } else {
      method.instructions.insert(step());
    }
  }

  /**
   * @param probe the method of {@link Probe} that each block calls
   */
  static void addHits(MethodNode method, Layout layout, String probe, int firstBlock) {
    int block = firstBlock;
    for (int start : layout.starts()) {
      insertAt(method, layout.instruction(start), call(probe, block++));
    }
  }

  static void bracketInitializer(ClassNode owner, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction.getOpcode() == RETURN) {
        method.instructions.insertBefore(instruction, call("exitInitializer", owner.name));
      }
    }
    LabelNode start = new LabelNode();
    LabelNode handler = new LabelNode();
    method.instructions.insert(start);
    method.instructions.insert(call("enterInitializer", owner.name));
    method.instructions.add(handler);
    if ((owner.version & 0xFFFF) >= V1_6) {
      Object[] stack = {"java/lang/Throwable"};
      method.instructions.add(new FrameNode(F_FULL, 0, new Object[0], 1, stack));
    }
    method.instructions.add(call("exitInitializer", owner.name));
    method.instructions.add(new InsnNode(ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
  }

  private static void insertAt(MethodNode method, AbstractInsnNode place, InsnList code) {
    AbstractInsnNode first = place;
    while (first.getOpcode() < 0) {
      first = first.getNext();
    }
    // Frames know an object under construction by the label at its NEW.
    if (first.getOpcode() == NEW) {
      method.instructions.insert(first, code);
    } else {
      method.instructions.insertBefore(first, code);
    }
  }

  private static InsnList step() {
    InsnList code = new InsnList();
    code.add(new MethodInsnNode(INVOKESTATIC, BUDGET, "step", "()V"));
    return code;
  }

  private static InsnList call(String name, Object argument) {
    InsnList code = new InsnList();
    boolean small = argument instanceof Integer number && number <= Short.MAX_VALUE;
    code.add(small ? new IntInsnNode(SIPUSH, (Integer) argument) : new LdcInsnNode(argument));
    String descriptor = argument instanceof String ? "(Ljava/lang/String;)V" : "(I)V";
    code.add(new MethodInsnNode(INVOKESTATIC, PROBE, name, descriptor));
    return code;
  }
}
