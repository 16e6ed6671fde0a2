package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a line's instructions say about it. */
final class Traits {
  private static final Pattern NO_STATEMENT =
      Pattern.compile(
          "[\\s{};)]*(//.*)?|\\s*@[\\w.]+(\\(.*\\))?\\s*|[\\w\\s@]*\\b(class|enum|record) \\w.*");

  /** Boxing, for-each loops, the default super() and accessors. */
  private static final Pattern IMPLICIT_CALL =
      Pattern.compile(
          "java/lang/((?!String)\\w+\\.(valueOf|\\w+Value)|Object\\.<init>|StringBuilder\\.<init>)|java/util/Iterator\\.(hasNext|next)|.*\\.access\\$\\d+");

  private final Classes classes;
  private final Map<String, Map<Integer, Set<Trait>>> byMethod = new HashMap<>();

  Traits(Classes classes) {
    this.classes = classes;
  }

  /**
   * @param text the lines of the source; empty where it is missing
   */
  Set<Trait> of(Block block, List<String> text) {
    Set<Trait> traits =
        EnumSet.copyOf(
            requireNonNull(
                byMethod
                    .computeIfAbsent(
                        block.className() + "." + block.method(), key -> ofMethod(block))
                    .get(block.line())));
    boolean idle = !traits.contains(Trait.BRANCH) && !traits.contains(Trait.COMPUTES);
    if (idle
        && block.line() <= text.size()
        && NO_STATEMENT.matcher(text.get(block.line() - 1)).matches()) {
      traits.add(Trait.GENERATED);
    }
    return traits;
  }

  private Map<Integer, Set<Trait>> ofMethod(Block block) {
    MethodNode method = classes.method(block.className(), block.method());
    Layout layout = new Layout(method);
    Map<Integer, Set<Trait>> byLine = new HashMap<>();

    for (int at = layout.starts().get(0); at < layout.size(); at++) {
      AbstractInsnNode instruction = layout.instruction(at);
      Set<Trait> traits =
          byLine.computeIfAbsent(layout.line(at), line -> EnumSet.of(Trait.HANDS_ON));
      traitOf(instruction).ifPresent(traits::add);
      if (instruction instanceof MethodInsnNode call
          && !IMPLICIT_CALL.matcher(call.owner + "." + call.name).matches()
          && !traits.add(Trait.CALLS)) {
        traits.add(Trait.CALLS_TWICE);
      }
      if (traits.contains(Trait.CALLS_TWICE) || !handsOn(instruction)) {
        traits.remove(Trait.HANDS_ON);
      }

      if (isGenerated(method)) {
        traits.add(Trait.GENERATED);
      }
    }
    return byLine;
  }

  private static boolean isGenerated(MethodNode method) {
    boolean synthetic = (method.access & ACC_SYNTHETIC) != 0 && !method.name.contains("lambda");
    return synthetic
        || (method.invisibleAnnotations != null
            && method.invisibleAnnotations.stream()
                .anyMatch(each -> each.desc.endsWith("Generated;")));
  }

  private Optional<Trait> traitOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if ((instruction instanceof JumpInsnNode && opcode != GOTO)
        || opcode == TABLESWITCH
        || opcode == LOOKUPSWITCH) {
      return Optional.of(Trait.BRANCH);

    } else if (opcode == ATHROW
        || (instruction instanceof MethodInsnNode call
            && (call.owner + "." + call.name).equals("java/lang/System.exit"))) {
      return Optional.of(Trait.THROW);
    } else if (opcode >= IADD && opcode <= IINC) {
      return Optional.of(Trait.COMPUTES);
    }
    return Optional.empty();
  }

  private boolean isLibrary(MethodInsnNode call) {
    return !classes.codeNames().contains(call.owner)
        && !(call.owner.equals("java/lang/Object") && call.name.equals("<init>"));
  }

  private boolean handsOn(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return !isLibrary(call);
    }
    return opcode < 0
        || instruction instanceof VarInsnNode
        || (instruction instanceof FieldInsnNode && opcode != GETSTATIC)
        || (opcode >= IRETURN && opcode <= RETURN)
        || (opcode >= POP && opcode <= SWAP)
        || opcode == CHECKCAST
        || opcode == NEW
        || opcode == GOTO;
  }
}
