package io.github.pitestfl.mutate;

import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import io.github.pitestfl.source.Conditions.Operand;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Changes one operand of a condition: its comparison or its value. */
final class Operands implements Mutator {
  private static final Map<String, String> BOUNDARY =
      Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");

  @Override
  public void mutate(Body body, int at) {
    if (body.jumps.isWritten(at)) {
      Jump jump = new Jump(body, at, body.jumps.operand(at).orElse(null));
      jump.compareOtherwise();
      jump.compareWithOther();
      jump.compareByValue();
      jump.force(true);
      jump.force(false);
      jump.negate();
    }
  }

  private record Jump(Body body, int at, @Nullable Operand operand) {
    int opcode() {
      return body.opcode(at);
    }

    int target() {
      return body.target(at);
    }

    String text() {
      return operand == null ? "" : Syntax.text(operand.expression());
    }

    String quoted() {
      return operand == null ? "the condition" : "`" + text() + "`";
    }

    boolean standsAlone() {
      return body.jumps.condition(at).size() == 1;
    }

    /** Without source, the usual case is assumed: the jump skips the branch. */
    boolean isTakenWhenTrue() {
      return operand != null
          && Jumps.relation(opcode()).equals(requireNonNullElse(operand.comparison(), "!="));
    }

    void compareOtherwise() {
      boolean compares = operand == null ? opcode() >= IFLT : operand.comparison() != null;
      if (!compares || opcode() > IF_ICMPLE) {
        return;
      }
      String written = Jumps.relation(isTakenWhenTrue() ? opcode() : Jumps.inverse(opcode()));
      for (String other : Jumps.RELATIONS) {
        int whenTrue = (opcode() < IF_ICMPEQ ? IFEQ : IF_ICMPEQ) + Jumps.RELATIONS.indexOf(other);
        int changed = isTakenWhenTrue() ? whenTrue : Jumps.inverse(whenTrue);
        if (changed != opcode() && changed != Jumps.inverse(opcode())) {
          String operator = other.equals(BOUNDARY.get(written)) ? "boundary" : "relational";
          String words = "changing `" + written + "` to `" + other + "`";
          body.replace(
              at,
              new Edit(operator, Target.OPERATION, written, "$1 " + other + " $2", words),
              code -> code.jump(changed, target()));
        }
      }
    }

    /** A comparison with zero has no constant of its own in the bytecode. */
    void compareWithOther() {
      if (operand == null
          || opcode() > IFLE
          || !text().endsWith(" 0")
          || body.opcode(at - 1) == LCMP
          || (body.opcode(at - 1) >= FCMPL && body.opcode(at - 1) <= DCMPG)) {
        return;
      }
      List<Term> others =
          new ArrayList<>(List.of(Term.number(1, Type.INT_TYPE), Term.number(-1, Type.INT_TYPE)));
      others.addAll(body.scope.variables(at, Type.INT_TYPE));
      for (int nth = 0; nth < others.size(); nth++) {
        Term other = others.get(nth);
        if (!text().startsWith(other.text() + " ")) {
          body.replace(
              at,
              new Edit(
                  nth < 2 ? "constant" : "variable",
                  Target.LITERAL,
                  "0",
                  other.text(),
                  Arithmetic.changing("0", other.text())),
              other.push().andThen(code -> code.jump(opcode() - IFEQ + IF_ICMPEQ, target())));
        }
      }
    }

    /** {@code ==} tells equal objects apart, and says that NaN is not NaN. */
    void compareByValue() {
      String written = operand == null ? null : operand.comparison();
      if (written == null || !written.matches("[=!]=")) {
        return;
      }
      if (opcode() == IF_ACMPEQ || opcode() == IF_ACMPNE) {
        String to = (written.equals("==") ? "" : "!") + "java.util.Objects.equals($1, $2)";
        body.replace(
            at,
            new Edit(
                "equality",
                Target.OPERATION,
                written,
                to,
                "comparing with `equals` in place of `" + written + "`"),
            code -> {
              code.invokestatic(
                  "java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", false);
              code.jump(opcode() == IF_ACMPEQ ? IFNE : IFEQ, target());
            });
      } else if (body.opcode(at - 1) == DCMPL || body.opcode(at - 1) == DCMPG) {
        body.replace(
            at - 1,
            new Edit(
                "equality",
                Target.OPERATION,
                written,
                "Double.compare($1, $2) " + written + " 0",
                "comparing with `Double.compare`"),
            code -> code.invokestatic("java/lang/Double", "compare", "(DD)I", false));
      }
    }

    void force(boolean value) {
      boolean drops = operand != null && !standsAlone() && operand.neutral() == value;
      String words = drops ? "dropping " + quoted() : "making " + quoted() + " always " + value;
      body.replace(
          at,
          new Edit(
              drops ? "drop-operand" : "force-condition",
              Target.OPERAND,
              text(),
              String.valueOf(value),
              words),
          code -> {
            code.visitInsn(opcode() >= IF_ICMPEQ && opcode() <= IF_ACMPNE ? POP2 : POP);
            if (value == isTakenWhenTrue()) {
              code.jump(GOTO, target());
            }
          });
    }

    void negate() {
      if (!standsAlone()) {
        body.replace(
            at,
            new Edit("negate-operand", Target.OPERAND, text(), "!($0)", "negating " + quoted()),
            code -> code.jump(Jumps.inverse(opcode()), target()));
      }
    }
  }
}
