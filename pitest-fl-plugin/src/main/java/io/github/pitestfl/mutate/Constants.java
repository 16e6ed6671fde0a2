package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.SASTORE;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import io.github.pitestfl.instrument.Layout;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** A nearby value, a value that the failure suggests, or a variable in place of a constant. */
final class Constants implements Mutator {
  private static final int LONGEST_PATTERN = 24;

  @Override
  public void mutate(Body body, int at) {
    Optional<Type> wanted = body.flow.wanted(at);
    Object value = Layout.constantOf(body.instruction(at));
    if (body.opcode(at) == ACONST_NULL && wanted.isPresent()) {
      Term original = Term.zero(wanted.get());
      offer(body, at, "constant", original, Term.defaults(wanted.get()));
      offer(body, at, "variable", original, body.scope.variables(at, wanted.get()));
    } else if (value instanceof String text && !isMessage(body, at)) {
      offer(body, at, "constant", Term.string(text), strings(body, text));
      offer(
          body,
          at,
          "constant",
          Term.string(text),
          Regexes.variants(body, at, text).stream().map(Term::string).toList());
      offer(body, at, "variable", Term.string(text), body.scope.variables(at, Term.STRING));
    } else if (value instanceof Number number && !isPlumbing(body, at)) {
      Type own = typeOf(number);
      Type type =
          own.equals(Type.INT_TYPE) ? wanted.filter(t -> t.getSort() <= Type.INT).orElse(own) : own;
      Term original = Term.number(number, type);
      offer(body, at, "constant", original, numbers(body, number, type));
      if (wanted.isPresent()) {
        offer(body, at, "variable", original, body.scope.variables(at, type));
        offer(
            body,
            at,
            "variable",
            original,
            type.equals(Type.INT_TYPE) ? body.scope.lengths(at) : List.of());
      }
    }
  }

  private static void offer(Body body, int at, String operator, Term original, List<Term> others) {
    Set<String> seen = new HashSet<>(Set.of(original.text()));
    for (Term other : others) {
      if (seen.add(other.text())) {
        String words = Arithmetic.changing(original.text(), other.text());
        body.replace(
            at,
            new Edit(operator, Target.LITERAL, original.text(), other.text(), words),
            other.push());
      }
    }
  }

  static Type typeOf(Number number) {
    if (number instanceof Integer) {
      return Type.INT_TYPE;
    }
    if (number instanceof Long) {
      return Type.LONG_TYPE;
    }
    return number instanceof Float ? Type.FLOAT_TYPE : Type.DOUBLE_TYPE;
  }

  /** The size and indexes of an array initializer, and the 1 and 0 that a condition yields. */
  private static boolean isPlumbing(Body body, int at) {
    int before = body.previous(at);
    int after = body.next(at);
    boolean sizes =
        (body.opcode(after) == NEWARRAY || body.opcode(after) == ANEWARRAY)
            && body.opcode(body.next(after)) == DUP;
    boolean yieldsTrue =
        body.opcode(at) == ICONST_1
            && body.opcode(after) == GOTO
            && body.opcode(body.next(after)) == ICONST_0;
    boolean yieldsFalse =
        body.opcode(at) == ICONST_0
            && body.opcode(before) == GOTO
            && body.opcode(body.previous(before)) == ICONST_1;
    int array = body.opcode(body.previous(before));
    boolean indexes =
        body.opcode(before) == DUP
            && (array == NEWARRAY || array == ANEWARRAY || (array >= IASTORE && array <= SASTORE));
    return sizes || indexes || yieldsTrue || yieldsFalse;
  }

  /** The text of an exception seldom matters, unless a test compares it. */
  private static boolean isMessage(Body body, int at) {
    return body.symptoms.mismatches().isEmpty()
        && body.flow.user(at).orElse(null) instanceof MethodInsnNode call
        && body.classes.isSubtype(call.owner, "java/lang/Throwable");
  }

  private static List<Term> numbers(Body body, Number value, Type type) {
    if (type.getSort() == Type.BOOLEAN) {
      return Term.defaults(type);
    }
    boolean whole = value instanceof Integer || value instanceof Long;
    List<Number> others = new ArrayList<>();
    for (int step : new int[] {1, -1}) {
      others.add(
          whole ? (Number) (value.longValue() + step) : (Number) (value.doubleValue() + step));
    }
    others.add(0);
    for (Symptoms.Mismatch mismatch : body.symptoms.mismatches()) {
      Optional<BigDecimal> actual = Mismatches.number(mismatch.actual());
      Optional<BigDecimal> expected = Mismatches.number(mismatch.expected());
      if (actual.isPresent() && expected.isPresent() && Double.isFinite(value.doubleValue())) {
        BigDecimal now = new BigDecimal(value.toString());
        others.add(now.add(expected.get().subtract(actual.get())));
        if (actual.get().signum() != 0) {
          others.add(now.multiply(expected.get()).divide(actual.get(), MathContext.DECIMAL64));
        }
      } else if (value instanceof Integer) {
        Mismatches.corrections(String.valueOf((char) value.intValue()), mismatch).stream()
            .filter(text -> text.length() == 1)
            .forEach(text -> others.add((int) text.charAt(0)));
      }
    }
    return others.stream().map(other -> Term.number(other, type)).toList();
  }

  private static List<Term> strings(Body body, String text) {
    List<String> others = new ArrayList<>();
    body.symptoms
        .mismatches()
        .forEach(mismatch -> others.addAll(Mismatches.corrections(text, mismatch)));
    others.addAll(
        List.of("", text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.ROOT), text.strip()));
    // A pattern's letter says how wide its field is by how often it stands.
    for (int at = 0;
        at < text.length()
            && text.length() <= LONGEST_PATTERN
            && !body.symptoms.mismatches().isEmpty();
        at++) {
      boolean startsRun = at == 0 || !Character.isLetter(text.charAt(at - 1));
      if (startsRun && Character.isLetter(text.charAt(at)) && !text.matches(".*\\p{Lower}{4}.*")) {
        others.add(text.substring(0, at + 1) + text.substring(at));
        others.add(text.substring(0, at) + text.substring(at + 1));
      }
    }
    return others.stream().map(Term::string).toList();
  }
}
