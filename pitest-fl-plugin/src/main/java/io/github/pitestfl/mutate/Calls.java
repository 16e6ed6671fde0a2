package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.L2D;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Calls another method, calls it another way, or leaves the call out. */
final class Calls implements Mutator {
  private static final int MOST_SIBLINGS = 5;
  private static final int MOST_HELPERS = 3;

  @Override
  public void mutate(Body body, int at) {
    if (body.instruction(at) instanceof MethodInsnNode node && body.isWritten(at, node)) {
      Call call = new Call(body, at, node);
      swapArguments(call);
      Overloads.offer(call);
      if (!call.constructs()) {
        siblings(call);
        helpers(call);
        widerSiblings(call);
        unwrap(call);
        keepFraction(call);
        skip(call);
      }
    }
  }

  private static void siblings(Call call) {
    if (call.isSuper()) {
      return;
    }
    call.body().scope.methodsOf(call.node().owner).stream()
        .filter(other -> other.desc.equals(call.node().desc) && !other.name.startsWith("<"))
        .filter(other -> !other.name.equals(call.node().name) && call.isAsStatic(other))
        .sorted(Scope.likeness(call.node().name, other -> other.name))
        .limit(MOST_SIBLINGS)
        .forEach(
            other ->
                call.replace(
                    "sibling",
                    "$r." + other.name + "(" + String.join(", ", call.argumentNames()) + ")",
                    "calling `" + other.name + "` in place of `" + call.node().name + "`",
                    call.body().scope.call(call.node().owner, other)));
  }

  /** A method of much the same name that takes a {@code long} where this takes an {@code int}. */
  private static void widerSiblings(Call call) {
    List<Type> narrow = narrowed(call.node().desc);
    call.body().scope.methodsOf(call.node().owner).stream()
        .filter(
            other ->
                other.name.startsWith(call.node().name)
                    && call.isAsStatic(other)
                    && !call.isSuper())
        .filter(
            other -> !other.desc.equals(call.node().desc) && narrowed(other.desc).equals(narrow))
        .filter(
            other ->
                Type.getReturnType(other.desc).equals(call.result())
                    && other.desc.indexOf('J') >= 0)
        .limit(2)
        .forEach(
            other -> {
              Type[] wanted = Type.getArgumentTypes(other.desc);
              List<String> names =
                  IntStream.range(0, wanted.length)
                      .mapToObj(
                          nth ->
                              (wanted[nth].equals(call.arguments().get(nth))
                                      ? "$"
                                      : "(" + Term.name(wanted[nth]) + ") $")
                                  + (nth + 1))
                      .toList();
              call.replace(
                  "sibling",
                  "$r." + other.name + "(" + String.join(", ", names) + ")",
                  "calling the `" + other.name + "` of another number type",
                  code -> {
                    List<Runnable> given = code.stash(call.arguments());
                    for (int nth = 0; nth < wanted.length; nth++) {
                      given.get(nth).run();
                      if (Term.isWhole(wanted[nth])) {
                        code.cast(call.arguments().get(nth), wanted[nth]);
                      }
                    }
                    call.body().scope.call(call.node().owner, other).accept(code);
                  });
            });
  }

  /** An array of {@code long} stays what it is: no cast makes one of an array of {@code int}. */
  private static List<Type> narrowed(String descriptor) {
    return Stream.of(Type.getArgumentTypes(descriptor))
        .map(type -> Term.isWhole(type) ? Type.INT_TYPE : type)
        .toList();
  }

  /** A static method of the caller's own that takes the same operands. */
  private static void helpers(Call call) {
    Body body = call.body();
    if (call.node().owner.equals(body.owner.name) || call.operands().isEmpty()) {
      return;
    }
    String descriptor =
        Type.getMethodDescriptor(call.result(), call.operands().toArray(Type[]::new));
    body.scope.methodsOf(body.owner.name).stream()
        .filter(other -> other.desc.equals(descriptor) && Scope.is(other.access, ACC_STATIC))
        .sorted(Scope.likeness(call.node().name, other -> other.name))
        .limit(MOST_HELPERS)
        .forEach(
            other ->
                call.replace(
                    "sibling",
                    other.name + "(" + String.join(", ", call.operandNames()) + ")",
                    "calling this class's `"
                        + other.name
                        + "` in place of `"
                        + call.node().name
                        + "`",
                    body.scope.call(body.owner.name, other)));
  }

  private static void swapArguments(Call call) {
    List<Type> arguments = call.arguments();
    for (int first = 0; first + 1 < arguments.size(); first++) {
      int later = arguments.subList(first + 1, arguments.size()).indexOf(arguments.get(first));
      if (later >= 0) {
        int one = first;
        int other = first + 1 + later;
        List<String> names = new ArrayList<>(call.argumentNames());
        Collections.swap(names, one, other);
        call.replace(
            "swap-arguments",
            call.with(names),
            "swapping arguments " + (one + 1) + " and " + (other + 1) + " of `" + call.name() + "`",
            code -> {
              List<Runnable> loads = new ArrayList<>(code.stash(arguments));
              Collections.swap(loads, one, other);
              loads.forEach(Runnable::run);
              code.original();
            });
      }
    }
  }

  private static void unwrap(Call call) {
    List<Type> operands = call.operands();
    Type result = call.result();
    for (int kept = 0; kept < operands.size() && !call.isStatement(); kept++) {
      Type type = operands.get(kept);
      boolean converts =
          Term.isNumber(type) && Term.isNumber(result) && call.node().getOpcode() == INVOKESTATIC;
      int nth = kept;
      if (converts || call.body().scope.fits(type, result)) {
        String name = call.operandNames().get(kept);
        call.replace(
            "unwrap",
            converts && !type.equals(result) ? "(" + Term.name(result) + ") " + name : name,
            "leaving out the call to `"
                + call.name()
                + "` and keeping "
                + (name.equals("$r") ? "its receiver" : "argument " + name.substring(1)),
            code -> {
              code.stash(operands).get(nth).run();
              if (converts) {
                code.cast(type, result);
              }
            });
      }
    }
  }

  /** A rounded number that is made a {@code double} again need not be rounded at all. */
  private static void keepFraction(Call call) {
    if (call.node().desc.equals("(D)J")
        && call.node().getOpcode() == INVOKESTATIC
        && call.body().opcode(call.at() + 1) == L2D) {
      call.replace(
          "unwrap",
          "$1",
          "leaving out the call to `" + call.name() + "`",
          code -> code.jump(GOTO, call.at() + 2));
    }
  }

  private static void skip(Call call) {
    Body body = call.body();
    Type result = call.result();
    if (call.isStatement()) {
      body.replace(
          call.at(),
          new Edit(
              "remove-call",
              Target.STATEMENT,
              "",
              "",
              "removing the call to `" + call.name() + "`"),
          code -> {
            code.drop(call.operands());
            if (result.getSort() != Type.VOID) {
              Term.zero(result).push().accept(code);
            }
          });
    } else if (!Jumps.isConditional(body.instruction(body.next(call.at())))) {
      Term value = Term.defaults(result).get(Term.defaults(result).size() - 1);
      call.replace(
          "call-result",
          value.text(),
          "using `" + value.text() + "` in place of the call to `" + call.name() + "`",
          code -> {
            code.drop(call.operands());
            value.push().accept(code);
          });
    }
  }
}
