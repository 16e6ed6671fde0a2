package io.github.pitestfl.mutate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SALOAD;

import io.github.pitestfl.instrument.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Which instruction uses the value that another pushes, and as what type. */
final class Flow {
  private final MethodNode method;
  private final @Nullable Frame<SourceValue>[] frames;
  private final Map<Integer, Type> wanted = new HashMap<>();
  private final Map<Integer, Integer> users = new HashMap<>();
  private int firstAfterSuper;

  Flow(String owner, MethodNode method, Layout layout) throws AnalyzerException {
    this.method = method;
    frames = new Analyzer<>(new SourceInterpreter()).analyze(owner, method);
    for (int at = 0; at < frames.length; at++) {
      AbstractInsnNode instruction = layout.instruction(at);
      List<Type> operands = frames[at] == null ? List.of() : operandsOf(instruction, at);
      for (int nth = 0; nth < operands.size(); nth++) {
        for (AbstractInsnNode producer : producers(at, operands.size() - 1 - nth)) {
          wanted.put(method.instructions.indexOf(producer), operands.get(nth));
          users.put(method.instructions.indexOf(producer), at);
        }
      }
      if (firstAfterSuper == 0
          && method.name.equals("<init>")
          && instruction instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && depth(at) == operands.size()) {
        firstAfterSuper = at + 1;
      }
    }
  }

  /** How many values are on the stack before an instruction; -1 in dead code. */
  int depth(int at) {
    Frame<SourceValue> frame = frames[at];
    return frame == null ? -1 : frame.getStackSize();
  }

  /** The instructions that push the operand so many below the top of the stack. */
  Set<AbstractInsnNode> producers(int at, int belowTop) {
    Frame<SourceValue> frame = requireNonNull(frames[at]);
    return frame.getStack(frame.getStackSize() - 1 - belowTop).insns;
  }

  Optional<Type> wanted(int producer) {
    return Optional.ofNullable(wanted.get(producer));
  }

  Optional<AbstractInsnNode> user(int producer) {
    return Optional.ofNullable(users.get(producer)).map(method.instructions::get);
  }

  /** Where {@code this} may first be used: 0 but in a constructor. */
  int firstAfterSuper() {
    return firstAfterSuper;
  }

  /** The named variables that hold a value before an instruction, the latest declared first. */
  List<LocalVariableNode> locals(int at) {
    List<LocalVariableNode> visible = new ArrayList<>();
    for (LocalVariableNode local :
        requireNonNullElse(method.localVariables, List.<LocalVariableNode>of())) {
      if (method.instructions.indexOf(local.start) <= at
          && at < method.instructions.indexOf(local.end)) {
        visible.add(local);
      }
    }
    visible.sort(Comparator.comparingInt(local -> -local.index));
    return visible;
  }

  Optional<LocalVariableNode> local(int at, int slot) {
    return locals(at).stream().filter(local -> local.index == slot).findFirst();
  }

  /** The receiver, if there is one, and the arguments. */
  static List<Type> operandsOf(MethodInsnNode call) {
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != INVOKESTATIC) {
      operands.add(0, Type.getObjectType(call.owner));
    }
    return operands;
  }

  /** Empty for an instruction whose operands tell a mutator nothing. */
  private List<Type> operandsOf(AbstractInsnNode instruction, int at) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return operandsOf(call);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return List.of(Type.getArgumentTypes(dynamic.desc));
    } else if (instruction instanceof FieldInsnNode field) {
      return opcode == PUTFIELD || opcode == PUTSTATIC
          ? List.of(Type.getType(field.desc))
          : List.of();
    } else if (instruction instanceof VarInsnNode store && opcode >= ISTORE) {
      return local(at + 1, store.var).or(() -> local(at, store.var)).stream()
          .map(local -> Type.getType(local.desc))
          .toList();
    } else if (opcode >= IRETURN && opcode <= ARETURN) {
      return List.of(Type.getReturnType(method.desc));
    } else if (opcode >= IADD && opcode <= LXOR && (opcode < INEG || opcode > DNEG)) {
      return Arithmetic.operandsOf(opcode);
    } else if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE) {
      return List.of(Type.INT_TYPE, Type.INT_TYPE);
    } else if (opcode == LCMP) {
      return List.of(Type.LONG_TYPE, Type.LONG_TYPE);
    } else if ((opcode >= IALOAD && opcode <= SALOAD)
        || opcode == NEWARRAY
        || opcode == ANEWARRAY) {
      return List.of(Type.INT_TYPE);
    }
    return List.of();
  }
}
