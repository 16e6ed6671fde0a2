package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SASTORE;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.source.Conditions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** One method, as the mutators see it, and the mutations that they have found in it. */
final class Body {
  final Classes classes;
  final ClassNode owner;
  final MethodNode method;
  final Layout layout;
  final Flow flow;
  final Symptoms symptoms;
  final Utilities utilities;
  final Scope scope;
  final Jumps jumps;

  private final List<String> text;
  private final @Nullable Conditions conditions;
  private final Map<Integer, Integer> firstOfLine = new HashMap<>();
  private final List<Integer> backJumps = new ArrayList<>();
  private final List<Integer> increments = new ArrayList<>();
  private final List<Mutation> found = new ArrayList<>();

  /**
   * @param text the source's lines; empty where it is missing
   * @param conditions null where the source is missing or cannot be parsed
   */
  Body(
      Classes classes,
      ClassNode owner,
      MethodNode method,
      Symptoms symptoms,
      Utilities utilities,
      List<String> text,
      @Nullable Conditions conditions)
      throws AnalyzerException {
    this.classes = classes;
    this.owner = owner;
    this.method = method;
    this.symptoms = symptoms;
    this.utilities = utilities;
    this.text = text;
    this.conditions = conditions;
    layout = new Layout(method);
    flow = new Flow(owner.name, method, layout);
    scope = new Scope(classes, owner, method, flow);
    jumps = new Jumps(layout, conditions);
    for (int at = 0; at < layout.size(); at++) {
      if (opcode(at) >= 0) {
        firstOfLine.putIfAbsent(layout.line(at), at);
      }
      if (opcode(at) == GOTO && target(at) < at) {
        backJumps.add(at);
      } else if (opcode(at) == IINC) {
        increments.add(at);
      }
    }
  }

  void add(int at, Edit edit, Splice... splices) {
    found.add(
        new Mutation(
            owner.name, method.name + method.desc, at, lineOf(at, edit), edit, List.of(splices)));
  }

  /** In a chain of calls, the class file puts each call's arguments on the line before it. */
  private int lineOf(int at, Edit edit) {
    AbstractInsnNode user = flow.user(at).orElse(null);
    if (!(user instanceof MethodInsnNode call) || text.isEmpty() || edit.from().isEmpty()) {
      return layout.line(at);
    }
    int later = indexOf(user);
    boolean startsWithCall =
        layout.line(later) <= text.size()
            && text.get(Math.max(0, layout.line(later) - 1)).strip().startsWith(".");
    boolean isReceiver =
        user.getOpcode() != INVOKESTATIC
            && flow.producers(later, Type.getArgumentCount(call.desc)).contains(instruction(at));
    return startsWithCall && !isReceiver && layout.line(later) == layout.line(at) + 1
        ? layout.line(later)
        : layout.line(at);
  }

  void replace(int at, Edit edit, Consumer<Code> code) {
    add(at, edit, Splice.instead(at, code));
  }

  List<Mutation> drain() {
    List<Mutation> drained = List.copyOf(found);
    found.clear();
    return drained;
  }

  AbstractInsnNode instruction(int at) {
    return layout.instruction(at);
  }

  int indexOf(AbstractInsnNode instruction) {
    return method.instructions.indexOf(instruction);
  }

  /** The next real instruction's index; the same one at the end of the method. */
  int next(int at) {
    int next = at + 1;
    while (next < layout.size() && opcode(next) < 0) {
      next++;
    }
    return next < layout.size() ? next : at;
  }

  /** The previous real instruction's index; the same one at the start of the method. */
  int previous(int at) {
    int previous = at - 1;
    while (previous >= 0 && opcode(previous) < 0) {
      previous--;
    }
    return previous >= 0 ? previous : at;
  }

  int opcode(int at) {
    return instruction(at).getOpcode();
  }

  /** The index of the label that a jump goes to. */
  int target(int jump) {
    return indexOf(((JumpInsnNode) instruction(jump)).label);
  }

  /** The {@code goto}s that end a loop's turn, in order. */
  List<Integer> backJumps() {
    return backJumps;
  }

  /** Whether the variable is stepped with {@code ++} or its like, from that instruction on. */
  boolean isIncremented(LocalVariableNode local, int from) {
    return increments.stream()
        .anyMatch(
            at ->
                at >= from
                    && at < indexOf(local.end)
                    && ((IincInsnNode) instruction(at)).var == local.index);
  }

  Type returnType() {
    return Type.getReturnType(method.desc);
  }

  /** False for what the compiler adds: boxing, iterators, string building, accessors. */
  boolean isWritten(int at, String word) {
    int line = layout.line(at);
    return line < 1 || line > text.size() || text.get(line - 1).contains(word);
  }

  boolean isWritten(int at, MethodInsnNode call) {
    if (!call.name.equals("<init>")) {
      return isWritten(at, call.name);
    }
    return !call.owner.equals("java/lang/StringBuilder") || isWritten(at, "StringBuilder");
  }

  /** Whether a statement could be put in before this instruction. */
  boolean startsStatement(int at) {
    int line = layout.line(at);
    return flow.depth(at) == 0
        && at >= flow.firstAfterSuper()
        && !method.name.equals("<clinit>")
        && (conditions == null || conditions.startsStatement(line))
        && firstOfLine.getOrDefault(line, at) >= at;
  }

  boolean isEntry(int at) {
    int first = flow.firstAfterSuper();
    return at == (opcode(first) < 0 ? next(first) : first);
  }

  /** Whether the method has so far only checked its arguments: it has stored nothing. */
  boolean isAmongFirstChecks(int at) {
    int discarded = 0;
    for (int each = flow.firstAfterSuper(); each < at; each++) {
      int opcode = opcode(each);
      if ((opcode >= ISTORE && opcode <= SASTORE) || opcode == PUTFIELD || opcode == PUTSTATIC) {
        return false;
      }
      // Inside a check's own branch.
      if (instruction(each) instanceof JumpInsnNode jump && indexOf(jump.label) > at) {
        return false;
      }
      discarded += opcode == POP ? 1 : 0;
    }
    return discarded <= 2;
  }
}
