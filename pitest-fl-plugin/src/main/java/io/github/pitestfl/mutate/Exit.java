package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IINC;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * A statement that leaves the method, or the turn of a loop.
 *
 * @param code finds the stack empty
 */
record Exit(String text, Consumer<Code> code) {

  static Exit returning(Term value, Type type) {
    return new Exit(
        "return " + value.text() + ";", value.push().andThen(code -> code.areturn(type)));
  }

  /** Returns of the values that stand for "nothing". */
  static List<Exit> returns(Body body) {
    Type type = body.returnType();
    if (type.getSort() == Type.VOID) {
      return List.of(new Exit("return;", code -> code.areturn(type)));
    }
    List<Term> values = new ArrayList<>(Term.defaults(type));
    if (type.getSort() == Type.INT) {
      values.add(Term.number(-1, type));
    }
    if (type.getSort() == Type.OBJECT
        && type.getInternalName().equals(body.owner.name)
        && !Scope.is(body.method.access, ACC_STATIC)) {
      values.add(new Term("this", type, code -> code.load(0, type)));
    }
    return values.stream().map(value -> returning(value, type)).toList();
  }

  /** A {@code continue}, where the statement is in a loop that ends by jumping back to its test. */
  static Optional<Exit> nextTurn(Body body, int at) {
    for (int back : body.backJumps()) {
      if (back >= at && body.target(back) < at) {
        int before = body.previous(back);
        // The update of a for loop has the line of its header, which comes before the body's.
        boolean updates = body.layout.line(before) < body.layout.line(at);
        if (body.layout.line(body.next(body.target(back))) >= body.layout.line(at)
            || (updates && body.opcode(before) != IINC)) {
          break;
        }
        int next = updates ? before : back;
        return Optional.of(new Exit("continue;", code -> code.jump(GOTO, next)));
      }
    }
    return Optional.empty();
  }

  /** Returns of a number that an assertion expected, for the edge case that has its own answer. */
  static List<Exit> returnsOfExpected(Body body) {
    Type type = body.returnType();
    return body.symptoms.mismatches().stream()
        .flatMap(mismatch -> Mismatches.number(mismatch.expected()).stream())
        .filter(number -> Term.isNumber(type) && number.signum() > 0)
        .distinct()
        .map(number -> returning(Term.number(number, type), type))
        .toList();
  }

  /** Throws of the exceptions that failing tests expect. */
  static List<Exit> expected(Body body) {
    List<Exit> exits = new ArrayList<>();
    for (String name : body.symptoms.expectedExceptions()) {
      Type type = Type.getObjectType(name);
      body.scope.methodsOf(name).stream()
          .filter(
              each ->
                  each.name.equals("<init>") && body.classes.isSubtype(name, "java/lang/Throwable"))
          .min(
              Comparator.comparingInt((MethodNode each) -> Type.getArgumentCount(each.desc))
                  .thenComparing(each -> !each.desc.contains("String;")))
          .ifPresent(constructor -> exits.add(throwing(type, constructor)));
    }
    return exits;
  }

  private static Exit throwing(Type type, MethodNode constructor) {
    List<Term> arguments =
        Stream.of(Type.getArgumentTypes(constructor.desc))
            .map(each -> each.equals(Term.STRING) ? Term.string("") : Term.zero(each))
            .toList();
    return new Exit(
        "throw new "
            + Term.name(type)
            + "("
            + arguments.stream().map(Term::text).collect(Collectors.joining(", "))
            + ");",
        code -> {
          code.anew(type);
          code.dup();
          arguments.forEach(argument -> argument.push().accept(code));
          code.invokespecial(type.getInternalName(), "<init>", constructor.desc, false);
          code.athrow();
        });
  }
}
