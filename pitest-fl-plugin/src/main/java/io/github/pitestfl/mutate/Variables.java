package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Another variable, field or constant of the same type. */
final class Variables implements Mutator {
  private static final int MOST_FIELDS = 4;

  @Override
  public void mutate(Body body, int at) {
    Optional<Term> read = readAt(body, at);
    if (read.isEmpty()) {
      return;
    }
    Term original = read.get();
    boolean ofObject = body.opcode(at) == GETFIELD;
    Set<String> seen = new HashSet<>(Set.of(original.text()));
    if (body.instruction(at) instanceof FieldInsnNode field) {
      for (FieldNode sibling : siblings(body, field)) {
        seen.add(sibling.name);
        body.replace(
            at,
            edit("variable", original, sibling.name),
            code -> code.visitFieldInsn(field.getOpcode(), field.owner, sibling.name, field.desc));
      }
    }
    List<Term> others = new ArrayList<>(body.scope.variables(at, original.type()));
    int variables = others.size();
    if (body.flow.user(at).orElse(null) instanceof MethodInsnNode
        && (!Term.isReference(original.type()) || body.opcode(at) == GETSTATIC)) {
      others.addAll(Term.defaults(original.type()));
    }
    for (int nth = 0; nth < others.size(); nth++) {
      Term other = others.get(nth);
      if (seen.add(other.text()) && !(ofObject && other.text().equals("this." + original.text()))) {
        body.replace(
            at,
            edit(nth < variables ? "variable" : "argument", original, other.text()),
            code -> {
              code.drop(ofObject ? Term.OBJECT : Type.VOID_TYPE);
              other.push().accept(code);
            });
      }
    }
  }

  /** The named variable or field that an instruction reads. Only a local's term can be pushed. */
  static Optional<Term> readAt(Body body, int at) {
    int opcode = body.opcode(at);
    if (body.instruction(at) instanceof VarInsnNode load && opcode <= ALOAD) {
      return body.flow
          .local(at, load.var)
          .filter(local -> !local.name.equals("this"))
          .map(Scope::term);
    }
    if (body.instruction(at) instanceof FieldInsnNode field
        && (opcode == GETFIELD || opcode == GETSTATIC)
        && !field.name.contains("$")) {
      return Optional.of(new Term(field.name, Type.getType(field.desc), Code::original));
    }
    return Optional.empty();
  }

  private static List<FieldNode> siblings(Body body, FieldInsnNode read) {
    boolean isStatic = read.getOpcode() == GETSTATIC;
    return body.classes.outline(read.owner).stream()
        .flatMap(
            type -> type.fields.stream().filter(field -> body.scope.isVisible(type, field.access)))
        .filter(field -> field.desc.equals(read.desc) && !field.name.equals(read.name))
        .filter(field -> Scope.is(field.access, ACC_STATIC) == isStatic)
        .sorted(Scope.likeness(read.name, field -> field.name))
        .limit(MOST_FIELDS)
        .toList();
  }

  private static Edit edit(String operator, Term original, String other) {
    return new Edit(
        operator,
        Target.VARIABLE,
        original.text(),
        other,
        "using `" + other + "` in place of `" + original.text() + "`");
  }
}
