package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCMP;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.VarInsnNode;

/** Imitates the fix of an omission: leaves the method when a value is null, empty or negative. */
final class Guards implements Mutator {
  private static final int MOST_SUBJECTS = 4;

  /**
   * @param operands pushes what {@code unlessJump} tests
   * @param unlessJump is taken where the check does not hold
   */
  private record Check(String text, Consumer<Code> operands, int unlessJump) {}

  @Override
  public void mutate(Body body, int at) {
    if (!body.startsStatement(at)) {
      return;
    }
    List<Exit> throwing = Exit.expected(body);
    List<Term> subjects = subjects(body, at);
    subjects.forEach(subject -> giveDefault(body, at, subject));
    for (Term subject : subjects) {
      List<Exit> exits = new ArrayList<>(throwing);
      exits.addAll(Exit.returns(body));
      exits.addAll(body.isAmongFirstChecks(at) ? Exit.returnsOfExpected(body) : List.of());
      Exit.nextTurn(body, at).ifPresent(exits::add);
      if (subject.type().equals(body.returnType()) && Term.isReference(subject.type())) {
        exits.add(Exit.returning(subject, subject.type()));
      }
      checks(body, subject).forEach(check -> exits.forEach(exit -> guard(body, at, check, exit)));
    }
    orderChecks(subjects).forEach(check -> throwing.forEach(exit -> guard(body, at, check, exit)));
    for (Exit exit : throwing) {
      body.add(at, edit("add-throw", exit.text()), Splice.before(at, exit.code()));
    }
    if (body.returnType().getSort() == Type.VOID && !body.isEntry(at)) {
      Exit exit = Exit.returns(body).get(0);
      body.add(at, edit("add-return", exit.text()), Splice.before(at, exit.code()));
    }
  }

  /** The parameters at the start of a method; elsewhere, what was just assigned or is now used. */
  private static List<Term> subjects(Body body, int at) {
    Set<String> names = new HashSet<>();
    int before = body.previous(at);
    if (body.instruction(before) instanceof VarInsnNode store && store.getOpcode() >= ISTORE) {
      body.flow.local(at, store.var).ifPresent(local -> names.add(local.name));
    }
    for (int each = at;
        each < body.layout.size() && body.layout.line(each) == body.layout.line(at);
        each++) {
      Variables.readAt(body, each).ifPresent(read -> names.add(read.text()));
    }
    return Stream.concat(
            body.scope.locals(at).stream()
                .filter(local -> body.isAmongFirstChecks(at) || names.contains(local.text())),
            body.scope.instanceFields(at).stream()
                .filter(field -> names.contains(field.name))
                .map(field -> body.scope.term(field, at)))
        .filter(subject -> !isCounter(body, at, subject))
        .limit(body.isAmongFirstChecks(at) ? 2 * MOST_SUBJECTS : MOST_SUBJECTS)
        .toList();
  }

  private static List<Check> checks(Body body, Term subject) {
    Type type = subject.type();
    String name = subject.text();
    List<Check> checks = new ArrayList<>();
    if (Term.isReference(type)) {
      checks.add(new Check(name + " == null", subject.push(), IFNONNULL));
      body.scope
          .length(subject)
          .ifPresent(
              length -> {
                Consumer<Code> zeroIfNull =
                    code -> {
                      code.iconst(0);
                      subject.push().accept(code);
                      code.unless(
                          IFNULL,
                          () -> length.push().andThen(c -> c.add(Type.INT_TYPE)).accept(code));
                    };
                checks.add(
                    new Check(name + " == null || " + length.text() + " == 0", zeroIfNull, IFNE));
              });
    } else if (Term.isWhole(type) || type.getSort() == Type.DOUBLE) {
      Consumer<Code> sign =
          type.getSort() == Type.INT ? subject.push() : compare(subject, Term.zero(type));
      checks.add(new Check(name + " < 0", sign, IFGE));
      checks.add(new Check(name + " == 0", sign, IFNE));
    }
    return checks;
  }

  /** A range whose ends are the wrong way round. */
  private static List<Check> orderChecks(List<Term> subjects) {
    List<Term> numbers =
        subjects.stream().filter(each -> Term.isWhole(each.type())).limit(3).toList();
    List<Check> checks = new ArrayList<>();
    for (Term one : numbers) {
      for (Term other : numbers) {
        if (!one.text().equals(other.text()) && one.type().equals(other.type())) {
          boolean wide = one.type().getSort() == Type.LONG;
          checks.add(
              new Check(
                  one.text() + " > " + other.text(),
                  wide ? compare(one, other) : one.push().andThen(other.push()),
                  wide ? IFLE : IF_ICMPLE));
        }
      }
    }
    return checks;
  }

  private static Consumer<Code> compare(Term one, Term other) {
    return one.push()
        .andThen(other.push())
        .andThen(code -> code.visitInsn(one.type().getSort() == Type.LONG ? LCMP : DCMPG));
  }

  private static void guard(Body body, int at, Check check, Exit exit) {
    insert(
        body,
        at,
        body.isAmongFirstChecks(at) ? "entry-guard" : "guard",
        check,
        exit.text(),
        exit.code());
  }

  private static void insert(
      Body body, int at, String operator, Check check, String statement, Consumer<Code> action) {
    body.add(
        at,
        edit(operator, "if (" + check.text + ") { " + statement + " }"),
        Splice.before(
            at,
            code -> {
              check.operands.accept(code);
              code.unless(check.unlessJump, () -> action.accept(code));
            }));
  }

  private static Edit edit(String operator, String statement) {
    return new Edit(
        operator, Target.STATEMENT, "", statement + " $0", "adding `" + statement + "` before it");
  }

  /** Leaving on a loop's first turn fixes tests by accident, and nobody forgets to. */
  private static boolean isCounter(Body body, int at, Term subject) {
    return body.flow.locals(at).stream()
        .filter(local -> local.name.equals(subject.text()))
        .anyMatch(local -> body.indexOf(local.start) > 0 && body.isIncremented(local, at));
  }

  /** Goes on with an empty value in place of null, or with zero in place of a negative one. */
  private static void giveDefault(Body body, int at, Term subject) {
    Type type = subject.type();
    List<Term> values = Term.defaults(type);
    if (Term.isWhole(type) || (Term.isReference(type) && values.size() > 1)) {
      Term value = values.get(values.size() - 1);
      Check check = checks(body, subject).get(0);
      body.flow.locals(at).stream()
          .filter(local -> local.name.equals(subject.text()))
          .findFirst()
          .ifPresent(
              local ->
                  insert(
                      body,
                      at,
                      "default-value",
                      check,
                      subject.text() + " = " + value.text() + ";",
                      value.push().andThen(code -> code.store(local.index, type))));
    }
  }
}
