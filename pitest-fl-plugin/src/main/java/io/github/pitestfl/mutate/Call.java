package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import io.github.pitestfl.evidence.Edit;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One call in a method, with the names that edits give its parts. */
record Call(Body body, int at, MethodInsnNode node) {
  boolean constructs() {
    return node.name.equals("<init>");
  }

  boolean isSuper() {
    return node.getOpcode() == INVOKESPECIAL
        && !constructs()
        && !node.owner.equals(body.owner.name);
  }

  /** Whether its result, if it has one, is thrown away. */
  boolean isStatement() {
    return result().getSort() == Type.VOID
        || body.opcode(at + 1) == POP
        || body.opcode(at + 1) == POP2;
  }

  boolean isAsStatic(MethodNode other) {
    return Scope.is(other.access, ACC_STATIC) == (node.getOpcode() == INVOKESTATIC);
  }

  String name() {
    return constructs() ? node.owner.replaceFirst(".*[/$]", "") : node.name;
  }

  Type result() {
    return Type.getReturnType(node.desc);
  }

  List<Type> arguments() {
    return List.of(Type.getArgumentTypes(node.desc));
  }

  List<Type> operands() {
    return Flow.operandsOf(node);
  }

  List<String> argumentNames() {
    return IntStream.rangeClosed(1, arguments().size()).mapToObj(nth -> "$" + nth).toList();
  }

  List<String> operandNames() {
    Stream<String> receiver = node.getOpcode() == INVOKESTATIC ? Stream.of() : Stream.of("$r");
    return Stream.concat(receiver, argumentNames().stream()).toList();
  }

  /** The same call with other arguments, as an edit's text. */
  String with(List<String> arguments) {
    return "$r." + node.name + "(" + String.join(", ", arguments) + ")";
  }

  void replace(String operator, String to, String words, Consumer<Code> code) {
    body.replace(at, new Edit(operator, Edit.Target.CALL, node.name, to, words), code);
  }
}
