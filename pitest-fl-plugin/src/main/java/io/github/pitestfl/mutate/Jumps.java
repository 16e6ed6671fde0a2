package io.github.pitestfl.mutate;

import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.JSR;

import com.github.javaparser.ast.Node;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.source.Conditions;
import io.github.pitestfl.source.Conditions.Header;
import io.github.pitestfl.source.Conditions.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Pairs a method's conditional jumps with the operands of its source's conditions. */
final class Jumps {
  /** In the order of the opcodes. */
  static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");

  private final Layout layout;
  private final Map<Integer, Operand> operands = new HashMap<>();
  private final Map<Integer, List<Integer>> conditionOf = new HashMap<>();
  private final Set<Integer> unexplained = new HashSet<>();

  Jumps(Layout layout, @Nullable Conditions source) {
    this.layout = layout;
    List<Integer> jumps =
        IntStream.range(0, layout.size())
            .filter(at -> isConditional(layout.instruction(at)))
            .boxed()
            .toList();
    if (source == null) {
      unexplained.addAll(jumps);
      return;
    }
    List<Header> sharingLines = new ArrayList<>();
    int last = 0;
    for (Header header : jumps.isEmpty() ? List.<Header>of() : source.headers()) {
      if (header.firstLine() > last) {
        pair(jumps, sharingLines, last);
        sharingLines.clear();
      }
      sharingLines.add(header);
      last = Math.max(last, header.lastLine());
    }
    pair(jumps, sharingLines, last);
  }

  static boolean isConditional(AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode
        && instruction.getOpcode() != GOTO
        && instruction.getOpcode() != JSR;
  }

  private void pair(List<Integer> all, List<Header> headers, int last) {
    int first = headers.stream().mapToInt(Header::firstLine).min().orElse(Integer.MAX_VALUE);
    List<Integer> jumps =
        all.stream().filter(at -> layout.line(at) >= first && layout.line(at) <= last).toList();
    if (jumps.isEmpty()) {
      return;
    }
    // A lambda on the same lines has its jumps in another method.
    IdentityHashMap<Node, List<Operand>> byOwner = new IdentityHashMap<>();
    headers.forEach(
        h -> byOwner.computeIfAbsent(h.owner(), owner -> new ArrayList<>()).addAll(h.operands()));
    List<List<Operand>> fitting =
        byOwner.values().stream().filter(list -> fits(jumps, list)).toList();
    if (fitting.size() != 1) {
      unexplained.addAll(jumps);
      return;
    }
    List<Operand> source = fitting.get(0);
    IdentityHashMap<Node, List<Integer>> wholes = new IdentityHashMap<>();
    for (int nth = 0; nth < jumps.size(); nth++) {
      if (nth % source.size() == 0) {
        wholes.clear();
      }
      Operand operand = source.get(nth % source.size());
      List<Integer> whole =
          wholes.computeIfAbsent(operand.condition(), unused -> new ArrayList<>());
      whole.add(jumps.get(nth));
      operands.put(jumps.get(nth), operand);
      conditionOf.put(jumps.get(nth), whole);
    }
  }

  /** A {@code finally} block is compiled once for each way out, so the operands may repeat. */
  private boolean fits(List<Integer> jumps, List<Operand> source) {
    return jumps.size() % source.size() == 0
        && IntStream.range(0, jumps.size())
            .allMatch(
                nth -> {
                  int opcode = layout.instruction(jumps.get(nth)).getOpcode();
                  String written =
                      requireNonNullElse(source.get(nth % source.size()).comparison(), "!=");
                  return written.equals(relation(opcode))
                      || written.equals(relation(inverse(opcode)));
                });
  }

  /** False for a jump that the compiler made up, as for a for-each loop or a resource. */
  boolean isWritten(int jump) {
    return operands.containsKey(jump) || unexplained.contains(jump);
  }

  Optional<Operand> operand(int jump) {
    return Optional.ofNullable(operands.get(jump));
  }

  /** The jumps of the whole condition, in order. Without source, a jump stands alone. */
  List<Integer> condition(int jump) {
    return conditionOf.getOrDefault(jump, List.of(jump));
  }

  /** The comparison under which the jump is taken. */
  static String relation(int opcode) {
    return RELATIONS.get(opcode >= IFNULL ? opcode - IFNULL : (opcode - IFEQ) % RELATIONS.size());
  }

  static int inverse(int opcode) {
    return opcode >= IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
  }
}
