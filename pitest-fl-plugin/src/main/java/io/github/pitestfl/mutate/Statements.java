package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DASTORE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SASTORE;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import io.github.pitestfl.instrument.Layout;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Returns a constant, leaves an assignment out, or adds one that was forgotten. */
final class Statements implements Mutator {
  private static final int MOST_FIELDS = 6;

  @Override
  public void mutate(Body body, int at) {
    int opcode = body.opcode(at);
    if (opcode >= IRETURN && opcode <= ARETURN) {
      returnConstant(body, at);
    }
    removeAssignment(body, at);
    if (body.startsStatement(at)) {
      resetBeforeReturn(body, at);
    }
    if (endsBeforeReturn(body, at)) {
      addAssignments(body, at);
    }
  }

  private static void returnConstant(Body body, int at) {
    int before = body.previous(at);
    if (Layout.constantOf(body.instruction(before)) != null
        && body.layout.block(before) == body.layout.block(at)) {
      return;
    }
    for (Term value : Term.defaults(body.returnType())) {
      body.add(
          at,
          new Edit("return", Target.RETURNED, "", value.text(), "returning `" + value.text() + "`"),
          Splice.before(
              at,
              code -> {
                code.drop(body.returnType());
                value.push().accept(code);
              }));
    }
  }

  private static void removeAssignment(Body body, int at) {
    AbstractInsnNode instruction = body.instruction(at);
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode field && (opcode == PUTFIELD || opcode == PUTSTATIC)) {
      Type type = Type.getType(field.desc);
      remove(body, at, field.name, opcode == PUTFIELD ? List.of(Term.OBJECT, type) : List.of(type));
    } else if (instruction instanceof VarInsnNode store && opcode >= ISTORE) {
      body.flow
          .local(at, store.var)
          .ifPresent(local -> remove(body, at, local.name, List.of(Type.getType(local.desc))));
    } else if (instruction instanceof IincInsnNode increment) {
      body.flow
          .local(at, increment.var)
          .ifPresent(local -> remove(body, at, local.name, List.of()));
    } else if (opcode >= IASTORE && opcode <= SASTORE && body.flow.depth(at) == 3) {
      Type value = opcode == LASTORE || opcode == DASTORE ? Type.LONG_TYPE : Type.INT_TYPE;
      remove(body, at, "[...]", List.of(Term.OBJECT, Type.INT_TYPE, value));
    }
  }

  private static void remove(Body body, int at, String name, List<Type> operands) {
    if (!name.contains("$")) {
      String words = "removing the assignment to `" + name + "`";
      body.replace(
          at,
          new Edit("remove-assignment", Target.STATEMENT, "", "", words),
          code -> code.drop(operands));
    }
  }

  /** State that the method has used, and should have cleared before it returns a result. */
  private static void resetBeforeReturn(Body body, int at) {
    boolean returns =
        IntStream.range(at, body.layout.size())
            .takeWhile(each -> body.layout.block(each) == body.layout.block(at))
            .anyMatch(each -> body.opcode(each) >= IRETURN && body.opcode(each) <= ARETURN);
    if (!returns) {
      return;
    }
    Set<String> read =
        IntStream.range(0, at)
            .filter(each -> body.opcode(each) == GETFIELD)
            .mapToObj(each -> ((FieldInsnNode) body.instruction(each)).name)
            .collect(Collectors.toSet());
    for (FieldNode field : body.scope.instanceFields(at)) {
      if (read.contains(field.name) && !Scope.is(field.access, ACC_FINAL)) {
        for (Term value : Term.defaults(Type.getType(field.desc))) {
          String statement = "this." + field.name + " = " + value.text() + ";";
          body.add(
              at,
              new Edit(
                  "add-assignment",
                  Target.STATEMENT,
                  "",
                  statement + " $0",
                  "adding `" + statement + "` before it"),
              Splice.before(at, assign(body, field, value)));
        }
      }
    }
  }

  private static Consumer<Code> assign(Body body, FieldNode field, Term value) {
    return code -> {
      code.load(0, Term.OBJECT);
      value.push().accept(code);
      code.putfield(body.owner.name, field.name, field.desc);
    };
  }

  /** Whether this ends the last plain statement of a method that exists for its effects. */
  private static boolean endsBeforeReturn(Body body, int at) {
    int next = body.next(at);
    boolean plain =
        body.instruction(at) instanceof MethodInsnNode
            || body.opcode(at) == PUTFIELD
            || body.opcode(at) == POP;
    return plain
        && body.flow.depth(at + 1) == 0
        && body.scope.hasThis(at + 1)
        && (body.opcode(next) == RETURN
            || (body.opcode(next) == ALOAD && body.opcode(body.next(next)) == ARETURN));
  }

  private static void addAssignments(Body body, int at) {
    Set<String> assigned = new HashSet<>();
    for (AbstractInsnNode instruction : body.method.instructions) {
      if (instruction instanceof FieldInsnNode field && field.getOpcode() == PUTFIELD) {
        assigned.add(field.name);
      }
    }
    body.scope.instanceFields(at + 1).stream()
        .filter(field -> !Scope.is(field.access, ACC_FINAL) && !assigned.contains(field.name))
        .limit(MOST_FIELDS)
        .forEach(field -> addAssignments(body, at, field));
  }

  private static void addAssignments(Body body, int at, FieldNode field) {
    Type type = Type.getType(field.desc);
    Stream<Term> locals =
        body.scope.locals(at).stream().filter(local -> local.type().equals(type)).limit(1);
    for (Term value : Stream.concat(locals, Term.defaults(type).stream()).toList()) {
      String statement = "this." + field.name + " = " + value.text() + ";";
      body.replace(
          at,
          new Edit(
              "add-assignment",
              Target.STATEMENT,
              "",
              "$0 " + statement,
              "adding `" + statement + "` after it"),
          code -> {
            code.original();
            assign(body, field, value).accept(code);
          });
    }
  }
}
