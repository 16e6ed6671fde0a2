package io.github.pitestfl.slice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SALOAD;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Gives each instruction's result the steps that it depends on. ASM's frames do the moving. */
final class DataFlow extends Interpreter<Datum> {
  private static final Pattern IMMUTABLE =
      Pattern.compile(
          "java/(lang/(String|CharSequence|Object|Class|Enum|Number|Boolean|Byte|Character|Short|Integer|Long|Float|Double)|math/.*|time/.*|util/(Locale|Optional|regex/Pattern))");
  private static final Pattern ONLY_READS =
      Pattern.compile(
          "(get|is|has|to|contains).*|size|length|charAt|indexOf|equals|compareTo|iterator");

  private final SourceInterpreter sizes = new SourceInterpreter();
  private final Map<String, Datum> statics = new HashMap<>();

  /** For an object whose making the trace does not show: the last write to that field of any. */
  private final Map<String, Datum> anyObject = new HashMap<>();

  private final Consumer<Step> onStep;
  private int block;
  private @Nullable Step control;
  private @Nullable Step last;

  DataFlow(Consumer<Step> onStep) {
    super(ASM9);
    this.onStep = onStep;
  }

  void at(int currentBlock, @Nullable Step currentControl) {
    block = currentBlock;
    control = currentControl;
  }

  @Nullable Step last() {
    return last;
  }

  Step step(List<? extends Datum> operands, boolean withContents) {
    List<Step> inputs = new ArrayList<>(operands.size());
    for (Datum operand : operands) {
      if (operand.step() != null) {
        inputs.add(operand.step());
      }
      if (withContents) {
        operand.thing().addChangesTo(inputs);
      }
    }
    last = new Step(block, inputs, control);
    onStep.accept(last);
    return last;
  }

  Datum copy(Datum value) {
    return new Datum(value.size(), step(List.of(value), false), value.thing());
  }

  private Datum made(int size, Datum... operands) {
    return new Datum(size, step(List.of(operands), false), new Thing());
  }

  private static SourceValue any() {
    return new SourceValue(1);
  }

  @Override
  public Datum newValue(@Nullable Type type) {
    return Datum.unknown(type == null ? 1 : type.getSize());
  }

  @Override
  public Datum newOperation(AbstractInsnNode instruction) {
    int size = sizes.newOperation(instruction).size;
    if (instruction instanceof FieldInsnNode field) {
      return copy(statics.computeIfAbsent(field.owner + field.name, name -> Datum.unknown(size)));
    }
    return made(size);
  }

  @Override
  public Datum copyOperation(AbstractInsnNode instruction, Datum value) {
    return instruction instanceof VarInsnNode ? copy(value) : value;
  }

  @Override
  public Datum unaryOperation(AbstractInsnNode instruction, Datum value) {
    int size = sizes.unaryOperation(instruction, any()).size;
    if (instruction.getOpcode() == CHECKCAST) {
      return value;
    }
    if (!(instruction instanceof FieldInsnNode field)) {
      return made(size, value);
    }
    if (field.getOpcode() == PUTSTATIC) {
      statics.put(field.owner + field.name, copy(value));
      return value;
    }
    boolean ownerIsKnown = !value.thing().fields.isEmpty();
    Datum held = value.thing().fields.get(field.name);
    if (held == null) {
      held =
          ownerIsKnown
              ? Datum.unknown(size)
              : anyObject.computeIfAbsent(field.name + field.desc, name -> Datum.unknown(size));
    }
    return new Datum(size, step(List.of(held, value), false), held.thing());
  }

  @Override
  public Datum binaryOperation(AbstractInsnNode instruction, Datum first, Datum second) {
    int size = sizes.binaryOperation(instruction, any(), any()).size;
    if (instruction instanceof FieldInsnNode field) {
      Datum stored = copy(second);
      first.thing().fields.put(field.name, stored);
      anyObject.put(field.name + field.desc, stored);
      // A library that is handed the object, as an assertion is, may read any of its fields.
      List<Step> changes = new ArrayList<>(List.of(requireNonNull(stored.step())));
      first.thing().addChangesTo(changes);
      first.thing().lastChange = new Step(block, changes, control);
      return stored;
    }
    if (instruction.getOpcode() >= IALOAD && instruction.getOpcode() <= SALOAD) {
      return new Datum(size, step(List.of(first, second), true), elementOf(first));
    }
    return made(size, first, second);
  }

  @Override
  public Datum ternaryOperation(
      AbstractInsnNode instruction, Datum array, Datum index, Datum value) {
    array.thing().change(step(List.of(array, index, value), true));
    array.thing().element = value.thing();
    return value;
  }

  /** A call that the trace does not enter depends on all that it is given, and may change it. */
  @Override
  public Datum naryOperation(AbstractInsnNode instruction, List<? extends Datum> operands) {
    Step step = step(operands, true);
    int size = sizes.naryOperation(instruction, List.of()).size;
    if (!(instruction instanceof MethodInsnNode call) || operands.isEmpty()) {
      return new Datum(size, step, new Thing());
    }
    Datum first = operands.get(0);
    Datum newest = operands.get(operands.size() - 1);
    boolean hasReceiver = call.getOpcode() != INVOKESTATIC;
    boolean fills = call.name.matches("arraycopy|getChars|read|fill|sort|reverse");
    for (Datum operand : fills ? operands : List.<Datum>of()) {
      operand.thing().change(step);
    }
    if (hasReceiver
        && call.name.equals("<init>")
        && operands.size() > 1
        && call.owner.startsWith("java/io/")) {
      first.thing().wrapped = operands.get(1).thing();
    }
    if (hasReceiver
        && (call.name.equals("<init>")
            || !(IMMUTABLE.matcher(call.owner).matches()
                || ONLY_READS.matcher(call.name).matches()))) {
      first.thing().change(step);
      first.thing().element = operands.size() > 1 ? newest.thing() : first.thing().element;
    }
    if (call.desc.endsWith(")Ljava/lang/Object;")) {
      return new Datum(size, step, hasReceiver ? elementOf(first) : first.thing());
    }
    boolean chains =
        hasReceiver
            && call.desc.endsWith(")L" + call.owner + ";")
            && !IMMUTABLE.matcher(call.owner).matches();
    return new Datum(
        size, step, chains || call.name.equals("iterator") ? first.thing() : new Thing());
  }

  private static Thing elementOf(Datum container) {
    return requireNonNullElse(container.thing().element, new Thing());
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Datum value, Datum expected) {}

  @Override
  public Datum merge(Datum one, Datum other) {
    return one;
  }
}
