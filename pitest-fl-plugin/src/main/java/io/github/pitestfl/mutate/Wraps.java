package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Passes a variable or a call's result through one more step: the step that was forgotten. */
final class Wraps implements Mutator {
  private static final int MOST_HELPERS = 4;

  /**
   * @param to with {@code $0} for the value
   * @param code finds the value on the stack
   */
  private record Wrap(String operator, String to, Consumer<Code> code) {}

  @Override
  public void mutate(Body body, int at) {
    Optional<Term> read = Variables.readAt(body, at);
    if (read.isPresent()) {
      wrap(body, at, Target.VARIABLE, read.get().text(), read.get().text(), read.get().type());
    } else if (body.instruction(at) instanceof MethodInsnNode call && body.isWritten(at, call)) {
      wrap(body, at, Target.CALL, call.name, call.name + "(...)", Type.getReturnType(call.desc));
    } else if (body.opcode(at) == ARRAYLENGTH && body.isWritten(at, "length")) {
      wrap(body, at, Target.VARIABLE, "length", "length", Type.INT_TYPE);
    }
  }

  private static void wrap(Body body, int at, Target target, String from, String shown, Type type) {
    if (body.flow.wanted(at).isEmpty() || type.getSort() == Type.VOID) {
      return;
    }
    for (Wrap wrap :
        Stream.of(usual(type).stream(), helpers(body, at, type), utilities(body, type))
            .flatMap(each -> each)
            .toList()) {
      String words = Arithmetic.changing(shown, wrap.to.replace("$0", shown));
      body.replace(
          at,
          new Edit(wrap.operator, target, from, wrap.to, words),
          code -> {
            code.original();
            wrap.code.accept(code);
          });
    }
  }

  private static List<Wrap> usual(Type type) {
    if (Term.isWhole(type)) {
      return List.of(step(type, "+", IADD), step(type, "-", ISUB));
    }
    if (type.getSort() == Type.ARRAY) {
      return List.of(
          new Wrap(
              "copy",
              "$0.clone()",
              code -> {
                code.invokevirtual(type.getDescriptor(), "clone", "()Ljava/lang/Object;", false);
                code.checkcast(type);
              }));
    }
    return switch (type.getClassName()) {
      case "boolean" -> List.of(new Wrap("negate-operand", "!$0", code -> apply(code, 1, IXOR)));
      case "byte" -> List.of(new Wrap("wrap", "($0 & 0xff)", code -> apply(code, 0xff, IAND)));
      case "java.lang.String" ->
          Stream.of("trim", "toLowerCase", "toUpperCase").map(Wraps::stringMethod).toList();
      case "java.util.List" -> List.of(copy("java/util/ArrayList", "java/util/Collection"));
      case "java.util.Set" -> List.of(copy("java/util/LinkedHashSet", "java/util/Collection"));
      case "java.util.Map" -> List.of(copy("java/util/LinkedHashMap", "java/util/Map"));
      default -> List.of();
    };
  }

  private static void apply(Code code, int operand, int opcode) {
    code.iconst(operand);
    code.visitInsn(opcode);
  }

  private static Wrap step(Type type, String symbol, int opcode) {
    return new Wrap(
        "off-by-one",
        "$0 " + symbol + " 1",
        code -> {
          code.number(1, type);
          code.visitInsn(type.getOpcode(opcode));
        });
  }

  private static Wrap stringMethod(String name) {
    return new Wrap(
        "wrap",
        "$0." + name + "()",
        code -> code.invokevirtual("java/lang/String", name, "()Ljava/lang/String;", false));
  }

  private static Wrap copy(String type, String from) {
    return new Wrap(
        "copy",
        "new " + type.replace('/', '.') + "<>($0)",
        code -> {
          code.anew(Type.getObjectType(type));
          code.dupX1();
          code.swap();
          code.invokespecial(type, "<init>", "(L" + from + ";)V", false);
        });
  }

  /** The class's own methods from the type to itself. Private ones exist to be used nearby. */
  private static Stream<Wrap> helpers(Body body, int at, Type type) {
    String descriptor = Type.getMethodDescriptor(type, type);
    return body.scope.methodsOf(body.owner.name).stream()
        .filter(helper -> helper.desc.equals(descriptor))
        .filter(helper -> Scope.is(helper.access, ACC_STATIC) || body.scope.hasThis(at))
        .sorted(Comparator.comparing(helper -> Scope.is(helper.access, ACC_PUBLIC)))
        .limit(MOST_HELPERS)
        .map(
            helper ->
                new Wrap(
                    "helper",
                    helper.name + "($0)",
                    code -> {
                      if (!Scope.is(helper.access, ACC_STATIC)) {
                        Runnable value = code.stash(List.of(type)).get(0);
                        code.load(0, Term.OBJECT);
                        value.run();
                      }
                      body.scope.call(body.owner.name, helper).accept(code);
                    }));
  }

  /** Static methods elsewhere in the project that share a word with this class's name. */
  private static Stream<Wrap> utilities(Body body, Type type) {
    if (!type.equals(Term.STRING)) {
      return Stream.empty();
    }
    return body.utilities.namedLike(body.owner.name).stream()
        .map(
            each ->
                new Wrap(
                    "helper",
                    Term.name(Type.getObjectType(each.owner)) + "." + each.name + "($0)",
                    code -> each.accept(code)));
  }
}
