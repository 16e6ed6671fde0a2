package io.github.pitestfl.slice;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import io.github.pitestfl.instrument.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Frame;

/** One call on the replay's stack. */
final class Invocation {
  final String className;
  final MethodNode method;
  final Layout layout;
  final int firstBlock;
  final Frame<Datum> frame;

  /** The instruction that runs next. */
  int at;

  /** Whether the caller takes the result on its stack, as it does not from a callback. */
  final boolean answersCaller;

  private final @Nullable Step call;
  private final Deque<Branch> open = new ArrayDeque<>();

  /**
   * @param until the instruction at which its two ways have met again
   */
  private record Branch(int at, int until, @Nullable Step step) {}

  Invocation(Routine routine, List<Datum> arguments, @Nullable Step call, boolean answersCaller) {
    this.className = routine.className();
    this.method = routine.method();
    this.layout = routine.layout();
    this.firstBlock = routine.firstBlock();
    this.call = call;
    this.answersCaller = answersCaller;
    frame = new Frame<>(method.maxLocals, method.maxStack + 1);
    frame.setReturn(Datum.unknown(1));
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(method.desc)));
    if ((method.access & ACC_STATIC) == 0) {
      parameters.add(0, Type.getObjectType(className));
    }
    IntStream.range(0, method.maxLocals).forEach(slot -> frame.setLocal(slot, Datum.unknown(1)));
    for (int nth = 0, slot = 0; nth < parameters.size(); slot += parameters.get(nth++).getSize()) {
      Datum given =
          answersCaller
              ? arguments.get(nth)
              : new Datum(parameters.get(nth).getSize(), call, new Thing());
      frame.setLocal(slot, given);
    }
  }

  /** A method, ready to be replayed. */
  record Routine(String className, MethodNode method, Layout layout, int firstBlock) {}

  int block() {
    return firstBlock + layout.block(at);
  }

  boolean owns(int block) {
    return block >= firstBlock && block < firstBlock + layout.starts().size();
  }

  int startOf(int block) {
    return layout.starts().get(block - firstBlock);
  }

  boolean handlesAt(int block) {
    return owns(block)
        && method.tryCatchBlocks.stream()
            .anyMatch(each -> realAt(indexOf(each.handler)) == startOf(block));
  }

  /** The first real instruction from there on. */
  int realAt(int from) {
    int real = from;
    while (real < layout.size() - 1 && layout.instruction(real).getOpcode() < 0) {
      real++;
    }
    return real;
  }

  int indexOf(AbstractInsnNode instruction) {
    return method.instructions.indexOf(instruction);
  }

  @Nullable Step control() {
    while (!open.isEmpty() && (open.element().until <= at || open.element().at > at)) {
      open.pop();
    }
    return open.isEmpty() ? call : open.element().step;
  }

  void branched(@Nullable Step step) {
    int until =
        layout.instruction(at) instanceof JumpInsnNode jump ? endOf(jump) : Integer.MAX_VALUE;
    open.push(new Branch(at, until, step));
  }

  /** Read off the shapes that compilers give to {@code if}, {@code else} and early exits. */
  private int endOf(JumpInsnNode jump) {
    int target = indexOf(jump.label);
    AbstractInsnNode before = jump.label.getPrevious();
    while (before != null && before.getOpcode() < 0) {
      before = before.getPrevious();
    }
    if (before == null || target < at) {
      return at;
    }
    if (before instanceof JumpInsnNode other && indexOf(other.label) > target) {
      return other.getOpcode() == GOTO ? indexOf(other.label) : endOf(other);
    }
    int opcode = before.getOpcode();
    return (opcode >= IRETURN && opcode <= RETURN) || opcode == ATHROW ? Integer.MAX_VALUE : target;
  }

  /** Whether what is left of the current block calls a method of this name and descriptor. */
  boolean willCall(String signature) {
    for (int next = at; next < layout.size() && layout.block(next) == layout.block(at); next++) {
      if (layout.instruction(next) instanceof MethodInsnNode each
          && signature.equals(each.name + each.desc)) {
        return true;
      }
    }
    return false;
  }
}
