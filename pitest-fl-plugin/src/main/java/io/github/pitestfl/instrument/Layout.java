package io.github.pitestfl.instrument;

import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.NEWARRAY;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** How a method's instructions divide into lines and blocks. Arrays are indexed by instruction. */
public final class Layout {
  private final AbstractInsnNode[] instructions;
  private final int[] lines;
  private final int[] blocks;
  private final List<Integer> starts = new ArrayList<>();
  private final Set<LabelNode> loopHeads = new LinkedHashSet<>();

  public Layout(MethodNode method) {
    instructions = method.instructions.toArray();
    lines = new int[instructions.length];
    blocks = new int[instructions.length];
    Set<LabelNode> targets = targets(method);
    boolean boundary = true;
    int line = 0;
    for (int at = 0; at < instructions.length; at++) {
      AbstractInsnNode instruction = instructions[at];
      if (instruction instanceof LineNumberNode number) {
        boundary |= number.line != line;
        line = number.line;
      } else if (instruction instanceof LabelNode label) {
        boundary |= targets.contains(label);
      } else if (instruction.getOpcode() >= 0) {
        if (boundary) {
          starts.add(at);
        }
        boundary = instruction instanceof JumpInsnNode;
      }
      lines[at] = line;
      blocks[at] = starts.size() - 1;
    }
  }

  private Set<LabelNode> targets(MethodNode method) {
    Set<LabelNode> targets = new HashSet<>();
    Set<LabelNode> passed = new HashSet<>();
    method.tryCatchBlocks.forEach(block -> targets.add(block.handler));
    for (AbstractInsnNode instruction : instructions) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      }
      for (LabelNode target : targetsOf(instruction)) {
        targets.add(target);
        if (passed.contains(target)) {
          loopHeads.add(target);
        }
      }
    }
    return targets;
  }

  private static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
    }
    return List.of();
  }

  /** What the instruction loads; null if it is no constant. */
  public static @Nullable Object constantOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof LdcInsnNode constant) {
      return constant.cst;
    } else if (instruction instanceof IntInsnNode small && opcode != NEWARRAY) {
      return small.operand;
    } else if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      return opcode - ICONST_0;
    } else if (opcode == LCONST_0 || opcode == LCONST_1) {
      return (long) (opcode - LCONST_0);
    } else if (opcode >= FCONST_0 && opcode <= FCONST_2) {
      return (float) (opcode - FCONST_0);
    } else if (opcode == DCONST_0 || opcode == DCONST_1) {
      return (double) (opcode - DCONST_0);
    }
    return null;
  }

  public int size() {
    return instructions.length;
  }

  public AbstractInsnNode instruction(int at) {
    return instructions[at];
  }

  public int line(int at) {
    return lines[at];
  }

  /** Counted from 0 in each method. */
  public int block(int at) {
    return blocks[at];
  }

  /** The first instruction of each block. */
  public List<Integer> starts() {
    return starts;
  }

  /** The targets of backward jumps. */
  public Set<LabelNode> loopHeads() {
    return loopHeads;
  }
}
