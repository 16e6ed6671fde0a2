package io.github.pitestfl.wp;

import io.github.pitestfl.wp.logic.Abstention;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Traces the operands of a method's instructions back to the instructions that made them. */
final class Producers {
  private static final int MAX_HOPS = 20;

  private final ClassNode owner;
  private final MethodNode method;
  private final org.objectweb.asm.tree.analysis.Frame<SourceValue>[] frames;

  Producers(ClassNode owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    try {
      this.frames = new Analyzer<>(new SourceInterpreter()).analyze(owner.name, method);
    } catch (AnalyzerException e) {
      throw new Abstention("the test's bytecode cannot be analysed: " + e.getMessage());
    }
  }

  /** The instruction before, not counting labels and line numbers. */
  static AbstractInsnNode previous(AbstractInsnNode instruction) {
    AbstractInsnNode previous = instruction.getPrevious();
    while (previous != null && previous.getOpcode() < 0) {
      previous = previous.getPrevious();
    }
    return previous == null ? instruction : previous;
  }

  /**
   * @param below how many values lie above it on the stack
   */
  SourceValue operand(AbstractInsnNode instruction, int below) {
    var frame = frames[method.instructions.indexOf(instruction)];
    return frame.getStack(frame.getStackSize() - 1 - below);
  }

  /** What made the value, looking through local variables, boxing and widening. */
  Set<AbstractInsnNode> origins(SourceValue value) {
    SourceValue current = value;
    for (int hop = 0; hop < MAX_HOPS && current.insns.size() == 1; hop++) {
      AbstractInsnNode source = current.insns.iterator().next();
      if (source instanceof VarInsnNode load && load.getOpcode() <= Opcodes.ALOAD) {
        current = frames[method.instructions.indexOf(load)].getLocal(load.var);
      } else if (source instanceof VarInsnNode || keepsValue(source)) {
        current = operand(source, 0);
      } else {
        break;
      }
    }
    return current.insns;
  }

  /** The call that gave the value, unless it goes to the JDK or to the test class itself. */
  @Nullable MethodInsnNode callOf(SourceValue value) {
    Set<AbstractInsnNode> origins = origins(value);
    return origins.size() == 1
            && origins.iterator().next() instanceof MethodInsnNode call
            && !call.owner.startsWith("java/")
            && !call.owner.equals(owner.name)
        ? call
        : null;
  }

  /** The argument of the {@code assertThat} at the start of a chain of AssertJ calls. */
  SourceValue assertedBy(SourceValue chain) {
    Set<AbstractInsnNode> origins = origins(chain);
    if (origins.size() == 1 && origins.iterator().next() instanceof MethodInsnNode call) {
      if (call.name.matches("assertThat|then") && Type.getArgumentCount(call.desc) == 1) {
        return operand(call, 0);
      }
      if (call.name.matches("as|describedAs|withFailMessage|is[A-Z].*")) {
        return assertedBy(operand(call, Type.getArgumentCount(call.desc)));
      }
    }
    throw new Abstention("the assertion does not check the result itself");
  }

  /** The value of a floating-point literal, and 0 for anything else. */
  double constant(SourceValue value) {
    return origins(value).stream()
        .mapToDouble(
            source ->
                source instanceof LdcInsnNode literal && literal.cst instanceof Number number
                    ? number.doubleValue()
                    : source.getOpcode() == Opcodes.DCONST_1 ? 1 : 0)
        .min()
        .orElse(0);
  }

  /** Whether this jump alone decides between its two successors. */
  boolean isOnlyJump(AbstractInsnNode jump) {
    Set<AbstractInsnNode> successors = Set.of(((JumpInsnNode) jump).label, jump.getNext());
    for (AbstractInsnNode other : method.instructions) {
      if (other instanceof JumpInsnNode rival
          && !rival.equals(jump)
          && successors.contains(rival.label)
          && !(previous(rival) instanceof FieldInsnNode flag
              && flag.name.equals("$assertionsDisabled"))) {
        return false;
      }
    }
    return true;
  }

  private static boolean keepsValue(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return call.owner.startsWith("java/lang/")
          && !call.owner.equals("java/lang/String")
          && (call.name.endsWith("Value")
              || (call.name.equals("valueOf") && call.desc.charAt(2) == ')'));
    }
    return Set.of(Opcodes.CHECKCAST, Opcodes.I2L, Opcodes.I2D, Opcodes.F2D)
        .contains(instruction.getOpcode());
  }
}
