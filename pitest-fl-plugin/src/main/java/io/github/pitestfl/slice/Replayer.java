package io.github.pitestfl.slice;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.instrument.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Executes the bytecode along a recorded order of blocks. The record shows neither calls nor
 * exceptions, so they are inferred from which block comes next.
 */
final class Replayer {
  private final Program program;
  private final int[] blocks;
  private final DataFlow flow;
  private final Deque<Invocation> stack = new ArrayDeque<>();
  private final Map<Integer, Invocation.Routine> routines = new HashMap<>();
  private final List<Datum> fromCallbacks = new ArrayList<>();
  private int next;

  Replayer(Program program, int[] blocks, Consumer<Step> onStep) {
    this.program = program;
    this.blocks = blocks;
    this.flow = new DataFlow(onStep);
  }

  void run() throws AnalyzerException {
    while (next < blocks.length) {
      resume();
      boolean inStep = true;
      while (inStep && !stack.isEmpty()) {
        inStep = execute(stack.element());
      }
    }
  }

  /** Finds the place of a block that did not follow from the last: a handler, or a new call. */
  private void resume() {
    int block = blocks[next++];
    Invocation catcher =
        stack.stream().filter(each -> each.handlesAt(block)).findFirst().orElse(null);
    if (catcher == null) {
      Invocation.Routine routine = routine(block);
      Invocation fresh = new Invocation(routine, List.of(), null, false);
      if (routine.firstBlock() != block && !fresh.handlesAt(block)) {
        return; // Another thread's, or in a call of which the replay has lost track.
      }
      stack.clear();
      stack.push(fresh);
      catcher = fresh;
    }
    while (!catcher.equals(stack.element())) {
      stack.pop();
    }
    catcher.at = catcher.startOf(block);
    if (catcher.handlesAt(block)) {
      catcher.frame.clearStack();
      catcher.frame.push(new Datum(1, flow.last(), new Thing()));
    }
  }

  /** Runs one instruction. Returns false where the record does not go on as the code does. */
  private boolean execute(Invocation current) throws AnalyzerException {
    AbstractInsnNode instruction = current.layout.instruction(current.at);
    int opcode = instruction.getOpcode();
    flow.at(current.block(), current.control());
    if (entersCall(current, instruction)) {
      return true;
    }
    if (opcode >= IRETURN && opcode <= RETURN) {
      return leave(current, opcode);
    }
    current.frame.execute(instruction, flow);
    if (instruction instanceof MethodInsnNode call && !fromCallbacks.isEmpty()) {
      mergeCallbacks(current, call);
    }
    boolean switches = opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
    if (switches || (instruction instanceof JumpInsnNode && opcode != GOTO)) {
      current.branched(flow.last());
    }
    if (switches || instruction instanceof JumpInsnNode) {
      return follow(current);
    }
    return opcode != ATHROW && advance(current);
  }

  private boolean advance(Invocation current) {
    int following = current.realAt(current.at + 1);
    if (current.layout.block(following) == current.layout.block(current.at)) {
      current.at = following;
      return true;
    }
    return follow(current);
  }

  private boolean follow(Invocation current) {
    if (next == blocks.length || !current.owns(blocks[next]) || current.handlesAt(blocks[next])) {
      return false;
    }
    current.at = current.startOf(blocks[next++]);
    return true;
  }

  private boolean entersCall(Invocation current, AbstractInsnNode instruction) {
    boolean mayLoadClass =
        instruction instanceof MethodInsnNode
            || instruction instanceof FieldInsnNode
            || instruction.getOpcode() == NEW;
    if (!mayLoadClass || next == blocks.length) {
      return false;
    }
    Invocation.Routine routine = routine(blocks[next]);
    String signature = routine.method().name + routine.method().desc;
    if (routine.firstBlock() != blocks[next]) {
      return false;
    }
    if (instruction instanceof MethodInsnNode call
        && signature.equals(call.name + call.desc)
        && mayReach(call, routine.className())) {
      int count = Type.getArgumentCount(call.desc) + (call.getOpcode() == INVOKESTATIC ? 0 : 1);
      Datum[] arguments = new Datum[count];
      for (int nth = count - 1; nth >= 0; nth--) {
        arguments[nth] = current.frame.pop();
      }
      return enter(new Invocation(routine, List.of(arguments), flow.step(List.of(), false), true));
    }
    if (routine.method().name.equals("<clinit>")) {
      return enter(new Invocation(routine, List.of(), null, false));
    }
    // A library calls back, unless the code is about to make that call itself.
    if (instruction instanceof MethodInsnNode
        && !current.owns(blocks[next])
        && stack.stream().noneMatch(each -> each.willCall(signature))) {
      List<Datum> operands =
          IntStream.range(0, current.frame.getStackSize())
              .mapToObj(current.frame::getStack)
              .toList();
      return enter(new Invocation(routine, List.of(), flow.step(operands, true), false));
    }
    return false;
  }

  private boolean enter(Invocation callee) {
    callee.at = callee.startOf(blocks[next++]);
    stack.push(callee);
    return true;
  }

  private boolean leave(Invocation callee, int opcode) {
    Datum result = opcode == RETURN ? null : flow.copy(callee.frame.pop());
    stack.pop();
    Invocation caller = stack.peek();
    if (caller == null || !callee.answersCaller) {
      if (caller != null && result != null) {
        fromCallbacks.add(result);
      }
      return true;
    }
    flow.at(caller.block(), caller.control());
    if (result != null) {
      caller.frame.push(flow.copy(result));
    }
    return advance(caller);
  }

  private void mergeCallbacks(Invocation current, MethodInsnNode call) {
    Datum own = call.desc.endsWith(")V") ? null : current.frame.pop();
    Optional.ofNullable(own).ifPresent(fromCallbacks::add);
    Step merged = flow.step(fromCallbacks, true);
    if (own != null) {
      own.thing().change(merged);
      current.frame.push(new Datum(own.size(), merged, own.thing()));
    }
    fromCallbacks.clear();
  }

  private Invocation.Routine routine(int id) {
    Block block = program.block(id);
    return routines.computeIfAbsent(
        program.firstBlock(block.className(), block.method()),
        first -> {
          MethodNode method = program.classes().method(block.className(), block.method());
          return new Invocation.Routine(block.className(), method, new Layout(method), first);
        });
  }

  private boolean mayReach(MethodInsnNode call, String className) {
    if (call.name.equals("<init>")) {
      return call.owner.equals(className);
    }
    return program.classes().isSubtype(className, call.owner)
        || program.classes().isSubtype(call.owner, className);
  }
}
