package io.github.pitestfl.wp;

import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.wp.logic.Abstention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes copies of classes that report to the {@link Recorder}. It adds no members to them. */
final class Instrumenter {
  /** The name under which the outcome of {@code instanceof} is recorded. */
  static final String INSTANCE_OF = "instanceof";

  /** A longer method, such as the initializer of a big table, might outgrow the JVM's limit. */
  private static final int MAX_INSTRUCTIONS = 3_000;

  private final ProjectCode code;
  private final Goal.Subject subject;
  private final Set<String> classes;

  /**
   * @param classes internal names of the project classes that the failing tests run
   */
  Instrumenter(ProjectCode code, Goal.Subject subject, Set<String> classes) {
    this.code = code;
    this.subject = subject;
    this.classes = classes;
  }

  Map<String, byte[]> projectClasses() {
    Map<String, byte[]> result = new TreeMap<>();
    for (String name : classes) {
      // Class literals and frames, which the added code uses, came with Java 5 and 6.
      code.copyOf(name)
          .filter(type -> (type.version & 0xFFFF) >= Opcodes.V1_6)
          .ifPresent(
              type -> {
                type.methods.forEach(method -> instrument(type, method));
                result.put(name, bytesOf(type));
              });
    }
    return result;
  }

  /** The test classes, where each assertion reports its two sides under its index in the list. */
  Map<String, byte[]> testClasses(List<Goal.Operands> assertions) {
    Map<String, ClassNode> types = new TreeMap<>();
    Map<MethodNode, AbstractInsnNode[]> originals = new HashMap<>();
    for (int number = 0; number < assertions.size(); number++) {
      Goal.Operands operands = assertions.get(number);
      MethodNode method =
          types
              .computeIfAbsent(operands.testClass(), name -> code.copyOf(name).orElseThrow())
              .methods
              .get(operands.method());
      AbstractInsnNode[] original =
          originals.computeIfAbsent(method, each -> each.instructions.toArray());
      method.instructions.insert(
          original[operands.call()], new Snippet().push(number).call("checked"));
      for (int producer : operands.expected()) {
        method.instructions.insert(
            original[producer], new Snippet().copy(operands.type()).push(number).call("expected"));
      }
    }
    Map<String, byte[]> result = new TreeMap<>();
    types.forEach((name, type) -> result.put(name, bytesOf(type)));
    return result;
  }

  private void instrument(ClassNode type, MethodNode method) {
    if (method.instructions.size() == 0 || method.instructions.size() > MAX_INSTRUCTIONS) {
      return;
    }
    boolean traced = !method.name.startsWith("<") && (method.access & Opcodes.ACC_SYNTHETIC) == 0;
    // Until a constructor has called its superclass's, `this` cannot be passed anywhere.
    int uninitialized = method.name.equals("<init>") ? 1 : 0;
    boolean usable = uninitialized == 0;
    String file = code.fileOf(type);
    int line = 0;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      line = instruction instanceof LineNumberNode number ? number.line : line;
      uninitialized += instruction.getOpcode() == Opcodes.NEW ? 1 : 0;
      if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
        usable |= --uninitialized == 0;
      }
      if (usable) {
        recordWrite(
            type, method, instruction, handsOn(method, instruction) ? "" : file + ":" + line);
      }
      if (traced) {
        recordValue(method, instruction, line);
      }
    }
    if (traced) {
      recordEntry(type, method);
    }
  }

  /** A setter's line adds nothing to the value that it stores. */
  private static boolean handsOn(MethodNode method, AbstractInsnNode instruction) {
    int isStatic = (method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1;
    return instruction.getPrevious() instanceof VarInsnNode load
        && load.var < (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - isStatic;
  }

  private static void recordWrite(
      ClassNode type, MethodNode method, AbstractInsnNode instruction, String place) {
    int opcode = instruction.getOpcode();
    boolean element = opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    if (!element && opcode != Opcodes.PUTFIELD && opcode != Opcodes.PUTSTATIC) {
      return;
    }
    Type stored =
        instruction instanceof FieldInsnNode field
            ? Type.getType(field.desc)
            : Type.getType("I J F D Ljava/lang/Object; I I I".split(" ")[opcode - Opcodes.IASTORE]);
    Snippet snippet = new Snippet().store(stored, method.maxLocals);
    if (instruction instanceof FieldInsnNode field) {
      (opcode == Opcodes.PUTFIELD
              ? snippet.op(Opcodes.DUP)
              : snippet.push(Type.getObjectType(field.owner)))
          .push(field.name);
    } else {
      snippet.op(Opcodes.DUP2).box(Type.INT_TYPE);
    }
    snippet
        .load(stored, method.maxLocals)
        .box(stored)
        .push(Type.getObjectType(type.name))
        .push(place);
    method.instructions.insertBefore(instruction, snippet.call("wrote"));
    method.instructions.insertBefore(
        instruction, new Snippet().load(stored, method.maxLocals).done());
  }

  private void recordValue(MethodNode method, AbstractInsnNode instruction, int line) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      Snippet snippet = new Snippet().copy(Type.getReturnType(method.desc));
      method.instructions.insertBefore(instruction, snippet.call("returned"));
    } else if (instruction instanceof MethodInsnNode call) {
      // After `new` and its constructor, the new object is on top of the stack.
      Type result =
          call.name.equals("<init>")
              ? Type.getObjectType(call.owner)
              : Type.getReturnType(call.desc);
      observe(method, call, result, call.name, line);
    } else if (opcode == Opcodes.INSTANCEOF) {
      observe(method, instruction, Type.BOOLEAN_TYPE, INSTANCE_OF, line);
    } else if (opcode == Opcodes.GETSTATIC
        && instruction instanceof FieldInsnNode field
        && code.type(field.owner).isEmpty()) {
      observe(method, field, Type.getType(field.desc), field.name, line);
    }
  }

  private static void observe(
      MethodNode method, AbstractInsnNode after, Type type, String name, int line) {
    method.instructions.insert(
        after, new Snippet().copy(type).push(name).push(line).call("observed"));
  }

  private void recordEntry(ClassNode type, MethodNode method) {
    InsnList entry = new InsnList();
    if (subject.equals(Goal.Subject.of(method.name, method.desc))) {
      entry.add(
          new Snippet()
              .receiverAndArguments(method)
              .push(Type.getObjectType(type.name))
              .push(String.join(" ", classes))
              .call("begin"));
    }
    entry.add(new Snippet().push(type.name).push(method.name).push(method.desc).call("enter"));
    LabelNode start = new LabelNode();
    LabelNode handler = new LabelNode();
    entry.add(start);
    method.instructions.insert(entry);
    method.instructions.add(handler);
    method.instructions.add(
        new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
    method.instructions.add(new Snippet().call("threw"));
    method.instructions.add(new InsnNode(Opcodes.ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
  }

  private static byte[] bytesOf(ClassNode type) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    try {
      type.accept(writer);
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      throw new Abstention(type.name.replace('/', '.') + " is too large to record");
    }
  }
}
