package io.github.pitestfl.wp;

import io.github.pitestfl.probe.Recorder;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** A few instructions that end in a call of the {@link Recorder}. */
final class Snippet {
  private static final Map<String, String> DESCRIPTORS =
      Arrays.stream(Recorder.class.getDeclaredMethods())
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .collect(
              Collectors.toUnmodifiableMap(method -> method.getName(), Type::getMethodDescriptor));

  private final MethodNode code = new MethodNode();
  private final GeneratorAdapter generator =
      new GeneratorAdapter(code, Opcodes.ACC_STATIC, "snippet", "()V");

  Snippet op(int opcode) {
    code.visitInsn(opcode);
    return this;
  }

  /** An int, a string or a class. */
  Snippet push(Object constant) {
    code.visitLdcInsn(constant);
    return this;
  }

  Snippet box(Type type) {
    generator.valueOf(type);
    return this;
  }

  /** Pushes a boxed copy of the value on top of the stack; null for {@code void}. */
  Snippet copy(Type type) {
    return (type.getSize() == 0 ? this : op(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP))
        .box(type);
  }

  Snippet store(Type type, int slot) {
    code.visitVarInsn(type.getOpcode(Opcodes.ISTORE), slot);
    return this;
  }

  Snippet load(Type type, int slot) {
    code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
    return this;
  }

  /** Pushes the receiver or null, then an array of the arguments. */
  Snippet receiverAndArguments(MethodNode method) {
    Type object = Type.getType(Object.class);
    int slot = 0;
    if ((method.access & Opcodes.ACC_STATIC) == 0) {
      load(object, slot++);
    } else {
      op(Opcodes.ACONST_NULL);
    }
    Type[] parameters = Type.getArgumentTypes(method.desc);
    push(parameters.length);
    generator.newArray(object);
    for (int i = 0; i < parameters.length; i++) {
      op(Opcodes.DUP).push(i).load(parameters[i], slot).box(parameters[i]).op(Opcodes.AASTORE);
      slot += parameters[i].getSize();
    }
    return this;
  }

  InsnList call(String name) {
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(Recorder.class),
        name,
        DESCRIPTORS.get(name),
        false);
    return done();
  }

  InsnList done() {
    return code.instructions;
  }
}
