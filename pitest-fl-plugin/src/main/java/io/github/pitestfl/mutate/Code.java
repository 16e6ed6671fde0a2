package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a splice's instructions. */
public final class Code extends InstructionAdapter {
  private final MethodNode written;
  private final IntFunction<LabelNode> labels;
  private final AbstractInsnNode original;
  private int nextSlot;

  /**
   * @param labels gives the label before an instruction of the method
   */
  Code(MethodNode written, AbstractInsnNode original, IntFunction<LabelNode> labels, int freeSlot) {
    super(ASM9, written);
    this.written = written;
    this.original = original;
    this.labels = labels;
    this.nextSlot = freeSlot;
  }

  /** The instruction that the splice replaces; not for jumps. */
  void original() {
    written.instructions.add(original.clone(Map.of()));
  }

  void jump(int opcode, int instruction) {
    written.instructions.add(new JumpInsnNode(opcode, labels.apply(instruction)));
  }

  void drop(Type type) {
    if (type.getSize() > 0) {
      visitInsn(type.getSize() == 2 ? POP2 : POP);
    }
  }

  /** The last of them is on top of the stack. */
  void drop(List<Type> types) {
    for (int at = types.size() - 1; at >= 0; at--) {
      drop(types.get(at));
    }
  }

  /** Moves operands off the stack, and returns the way to put each back. */
  List<Runnable> stash(List<Type> types) {
    Runnable[] loads = new Runnable[types.size()];
    for (int at = types.size() - 1; at >= 0; at--) {
      Type type = types.get(at);
      int slot = nextSlot;
      nextSlot += type.getSize();
      store(slot, type);
      loads[at] = () -> load(slot, type);
    }
    return List.of(loads);
  }

  void number(Number value, Type type) {
    switch (type.getSort()) {
      case Type.LONG -> lconst(value.longValue());
      case Type.FLOAT -> fconst(value.floatValue());
      case Type.DOUBLE -> dconst(value.doubleValue());
      default -> iconst(value.intValue());
    }
  }

  /** Skips the block where the jump is taken. */
  void unless(int jumpOpcode, Runnable block) {
    Label after = new Label();
    visitJumpInsn(jumpOpcode, after);
    block.run();
    mark(after);
  }
}
