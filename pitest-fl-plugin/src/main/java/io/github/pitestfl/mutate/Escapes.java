package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** On the lines that a failure's exception came through: avoids it, or catches it. */
final class Escapes implements Mutator {
  @Override
  public void mutate(Body body, int at) {
    String thrown = body.symptoms.escapes().get(body.owner.name + ":" + body.layout.line(at));
    if (thrown == null) {
      return;
    }
    if (body.instruction(at) instanceof MethodInsnNode call && body.isWritten(at, call)) {
      nullSafe(new Call(body, at, call));
    }
    if (body.startsStatement(at) && body.classes.isSubtype(thrown, "java/lang/Exception")) {
      Stream.concat(Exit.expected(body).stream(), Exit.returns(body).stream())
          .forEach(exit -> catchIt(body, at, Type.getObjectType(thrown), exit));
    }
  }

  private static void nullSafe(Call call) {
    if (call.node().getOpcode() == INVOKESTATIC || call.node().getOpcode() == INVOKESPECIAL) {
      return;
    }
    boolean isVoid = call.result().getSort() == Type.VOID;
    for (Term value :
        isVoid ? List.of(new Term("", Type.VOID_TYPE, code -> {})) : Term.defaults(call.result())) {
      String words =
          (isVoid ? "skipping `" : "using `" + value.text() + "` for `")
              + call.name()
              + "` where its receiver is null";
      String to = isVoid ? "if ($r != null) { $0; }" : "($r == null ? " + value.text() + " : $0)";
      call.replace(
          "null-safe",
          to,
          words,
          code -> {
            List<Runnable> operands = code.stash(call.operands());
            operands.get(0).run();
            code.unless(
                IFNONNULL,
                () -> {
                  value.push().accept(code);
                  code.jump(GOTO, call.at() + 1);
                });
            operands.forEach(Runnable::run);
            code.original();
          });
    }
  }

  private static void catchIt(Body body, int at, Type thrown, Exit exit) {
    String handler = "catch (" + Term.name(thrown) + " caught) { " + exit.text() + " }";
    body.add(
        at,
        new Edit(
            "catch", Target.STATEMENT, "", "try { $0 } " + handler, "adding `" + handler + "`"),
        new Splice(
            at,
            Splice.Kind.ON_THROW,
            code -> {
              code.dup();
              code.instanceOf(thrown);
              code.unless(
                  IFEQ,
                  () -> {
                    code.pop();
                    exit.code().accept(code);
                  });
            }));
  }
}
