package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.LXOR;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.instrument.Layout;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Gives an expression the value that the assertion expected, whenever it yields the one that the
 * assertion got. Only where a value is made: a variable or a call into the project hands it on.
 */
final class ExpectedValues implements Mutator {
  @Override
  public void mutate(Body body, int at) {
    Type type = typeMadeAt(body, at);
    boolean comparable =
        body.symptoms.mismatches().stream()
            .anyMatch(
                mismatch ->
                    type.equals(Term.STRING)
                        || ((Term.isWhole(type) || type.getSort() == Type.DOUBLE)
                            && Mismatches.number(mismatch.expected()).isPresent()));
    if (comparable) {
      body.replace(
          at,
          new Edit(
              "expected-value",
              Edit.Target.EXECUTION,
              "",
              "",
              "putting the expected value in place of the one made here"),
          code -> {
            code.original();
            code.invokestatic(
                Schemata.SWITCH, "corrected", Type.getMethodDescriptor(type, type), false);
          });
    }
  }

  private static Type typeMadeAt(Body body, int at) {
    AbstractInsnNode instruction = body.instruction(at);
    int opcode = instruction.getOpcode();
    Object constant = Layout.constantOf(instruction);
    if (instruction instanceof MethodInsnNode call
        && !body.classes.codeNames().contains(call.owner)) {
      return Type.getReturnType(call.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode concatenation) {
      return Type.getReturnType(concatenation.desc);
    } else if (opcode >= IADD && opcode <= LXOR) {
      return Arithmetic.typeOf(opcode);
    } else if (constant instanceof Number number) {
      return Constants.typeOf(number);
    } else if (opcode == ACONST_NULL) {
      return body.flow.wanted(at).orElse(Type.VOID_TYPE);
    }
    return constant instanceof String ? Term.STRING : Type.VOID_TYPE;
  }
}
