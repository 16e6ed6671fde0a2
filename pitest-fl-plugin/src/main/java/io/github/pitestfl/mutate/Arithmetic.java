package io.github.pitestfl.mutate;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2D;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;

/** Another operator, one operand alone, or a wider type. */
final class Arithmetic implements Mutator {
  private static final List<Type> TYPES =
      List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);

  /** By the opcode for {@code int}. */
  private static final Map<Integer, String> SYMBOLS =
      Map.ofEntries(
          Map.entry(IADD, "+"),
          Map.entry(ISUB, "-"),
          Map.entry(IMUL, "*"),
          Map.entry(IDIV, "/"),
          Map.entry(IREM, "%"),
          Map.entry(ISHL, "<<"),
          Map.entry(ISHR, ">>"),
          Map.entry(IUSHR, ">>>"),
          Map.entry(IAND, "&"),
          Map.entry(IOR, "|"),
          Map.entry(IXOR, "^"));

  /** The first of each is PIT's own choice. */
  private static final Map<Integer, List<Integer>> OTHERS =
      Map.ofEntries(
          Map.entry(IADD, List.of(ISUB, IMUL)),
          Map.entry(ISUB, List.of(IADD)),
          Map.entry(IMUL, List.of(IDIV, IADD)),
          Map.entry(IDIV, List.of(IMUL, IREM)),
          Map.entry(IREM, List.of(IMUL, IDIV)),
          Map.entry(ISHL, List.of(ISHR)),
          Map.entry(ISHR, List.of(ISHL, IUSHR)),
          Map.entry(IUSHR, List.of(ISHL, ISHR)),
          Map.entry(IAND, List.of(IOR)),
          Map.entry(IOR, List.of(IAND, IXOR)),
          Map.entry(IXOR, List.of(IAND, IOR)));

  static List<Type> operandsOf(int opcode) {
    Type type = typeOf(opcode);
    return List.of(type, opcode >= ISHL && opcode <= LUSHR ? Type.INT_TYPE : type);
  }

  static Type typeOf(int opcode) {
    return TYPES.get((opcode - IADD) % (opcode < ISHL ? 4 : 2));
  }

  @Override
  public void mutate(Body body, int at) {
    int opcode = body.opcode(at);
    if (body.instruction(at) instanceof IincInsnNode increment) {
      increment(body, at, increment);
    } else if (opcode >= INEG && opcode <= DNEG) {
      body.replace(
          at,
          new Edit("invert-negative", Target.OPERATION, "-", "$1", "dropping the `-`"),
          code -> {});
    } else if (opcode >= IADD && opcode <= LXOR) {
      binary(body, at, opcode);
    }
  }

  private static void increment(Body body, int at, IincInsnNode increment) {
    if (body.flow.local(at, increment.var).isEmpty() && !body.flow.locals(at).isEmpty()) {
      return;
    }
    String from = increment.incr > 0 ? "+" : "-";
    String other = increment.incr > 0 ? "-" : "+";
    boolean single = body.isWritten(at, from + from);
    Edit edit =
        single
            ? new Edit(
                "increment",
                Target.OPERATION,
                from + from,
                "$1" + other + other,
                changing(from + from, other + other))
            : new Edit(
                "increment",
                Target.OPERATION,
                from,
                "$1 " + other + " $2",
                changing(from + "=", other + "="));
    body.replace(at, edit, code -> code.iinc(increment.var, -increment.incr));
  }

  private static void binary(Body body, int at, int opcode) {
    Type type = typeOf(opcode);
    int forInt = opcode - TYPES.indexOf(type);
    String symbol = requireNonNull(SYMBOLS.get(forInt));
    for (int other : requireNonNull(OTHERS.get(forInt))) {
      String to = requireNonNull(SYMBOLS.get(other));
      body.replace(
          at,
          new Edit(
              "arithmetic", Target.OPERATION, symbol, "$1 " + to + " $2", changing(symbol, to)),
          code -> code.visitInsn(type.getOpcode(other)));
    }
    List<Type> operands = operandsOf(opcode);
    for (int kept = 0; kept < (operands.get(1).equals(type) ? 2 : 1); kept++) {
      int nth = kept;
      String words =
          "dropping what stands " + (kept == 0 ? "after" : "before") + " `" + symbol + "`";
      body.replace(
          at,
          new Edit("drop-term", Target.OPERATION, symbol, "$" + (kept + 1), words),
          code -> code.stash(operands).get(nth).run());
    }
    if (type.equals(Type.INT_TYPE) && (body.opcode(at + 1) == I2L || body.opcode(at + 1) == I2D)) {
      widen(body, at, symbol, body.opcode(at + 1) == I2L ? Type.LONG_TYPE : Type.DOUBLE_TYPE);
    }
  }

  /** The result is widened anyway, but only after it has overflowed or been rounded. */
  private static void widen(Body body, int at, String symbol, Type wide) {
    int opcode = body.opcode(at);
    if (opcode >= ISHL && wide.equals(Type.DOUBLE_TYPE)) {
      return;
    }
    String to = "(" + wide.getClassName() + ") $1 " + symbol + " $2";
    body.replace(
        at,
        new Edit(
            "widen",
            Target.OPERATION,
            symbol,
            to,
            "computing `" + symbol + "` in `" + wide.getClassName() + "`"),
        code -> {
          List<Runnable> operands = code.stash(operandsOf(opcode));
          for (int nth = 0; nth < 2; nth++) {
            operands.get(nth).run();
            code.cast(Type.INT_TYPE, operandsOf(wide.getOpcode(opcode)).get(nth));
          }
          code.visitInsn(wide.getOpcode(opcode));
          code.jump(GOTO, at + 2);
        });
  }

  static String changing(String from, String to) {
    return "changing `" + from + "` to `" + to + "`";
  }
}
