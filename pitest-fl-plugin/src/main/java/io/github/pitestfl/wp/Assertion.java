package io.github.pitestfl.wp;

import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds, in a test's bytecode, the assertion that failed and the call whose result it checks. It
 * knows JUnit's and TestNG's assertions, AssertJ's, and comparisons inside {@code assertTrue},
 * {@code assertFalse} and {@code assert}.
 */
final class Assertion {
  private static final Map<String, Op> RELATIONS =
      Map.ofEntries(
          Map.entry("assertEquals", Op.EQUAL),
          Map.entry("assertSame", Op.EQUAL),
          Map.entry("assertNotEquals", Op.NOT_EQUAL),
          Map.entry("isEqualTo", Op.EQUAL),
          Map.entry("isSameAs", Op.EQUAL),
          Map.entry("isNotEqualTo", Op.NOT_EQUAL),
          Map.entry("isLessThan", Op.LESS),
          Map.entry("isLessThanOrEqualTo", Op.LESS_EQUAL),
          Map.entry("isGreaterThan", Op.GREATER),
          Map.entry("isGreaterThanOrEqualTo", Op.GREATER_EQUAL));
  private static final Map<String, Op> SIGNS =
      Map.of(
          "isZero", Op.EQUAL,
          "isNotZero", Op.NOT_EQUAL,
          "isPositive", Op.GREATER,
          "isNegative", Op.LESS,
          "isNotNegative", Op.GREATER_EQUAL);
  private static final Map<String, Boolean> TRUTHS =
      Map.of("assertTrue", true, "assertFalse", false, "isTrue", true, "isFalse", false);

  /** In the order of the opcodes from IFEQ on. */
  private static final List<Op> JUMPS =
      List.of(Op.EQUAL, Op.NOT_EQUAL, Op.LESS, Op.GREATER_EQUAL, Op.GREATER, Op.LESS_EQUAL);

  private final ClassNode testClass;
  private final MethodNode method;
  private final Producers producers;

  private Assertion(ClassNode testClass, MethodNode method) {
    this.testClass = testClass;
    this.method = method;
    this.producers = new Producers(testClass, method);
  }

  static Goal.Result at(ClassNode testClass, String methodName, int line) {
    List<Supplier<Goal.Result>> found = new ArrayList<>();
    for (MethodNode method : testClass.methods) {
      if (!method.name.equals(methodName)) {
        continue;
      }
      int current = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        current = instruction instanceof LineNumberNode number ? number.line : current;
        if (current == line && isAssertion(instruction)) {
          found.add(() -> new Assertion(testClass, method).read(instruction));
        }
      }
    }
    if (found.size() != 1) {
      throw new Abstention("the line at which the test failed does not hold one plain assertion");
    }
    return found.get(0).get();
  }

  private static boolean isAssertion(AbstractInsnNode instruction) {
    if (instruction instanceof TypeInsnNode creation) {
      return creation.desc.equals("java/lang/AssertionError");
    }
    return instruction instanceof MethodInsnNode call
        && (call.name.startsWith("assert") || call.owner.startsWith("org/assertj/"))
        && Stream.of(RELATIONS, SIGNS, TRUTHS).anyMatch(names -> names.containsKey(call.name));
  }

  private Goal.Result read(AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode call)) {
      return comparison(Producers.previous(instruction), true);
    }
    Type[] types = Type.getArgumentTypes(call.desc);
    Boolean truth = TRUTHS.get(call.name);
    Op relation = RELATIONS.getOrDefault(call.name, Op.EQUAL);
    if (call.owner.startsWith("org/assertj/")) {
      SourceValue actual = producers.assertedBy(producers.operand(call, types.length));
      if (truth != null) {
        return truth(actual, truth);
      }
      return types.length == 0
          ? against(actual, SIGNS.getOrDefault(call.name, relation), 0)
          : between(actual, relation, producers.operand(call, types.length - 1), types[0], 0);
    }
    // JUnit 4 puts the message first.
    int values = truth == null ? 2 : 1;
    boolean messageLast = call.owner.matches("org/(junit/jupiter|testng)/.*");
    int first = !messageLast && types.length > values && types[0].getSort() == Type.OBJECT ? 1 : 0;
    IntFunction<SourceValue> argument = i -> producers.operand(call, types.length - 1 - first - i);
    if (truth != null) {
      return truth(argument.apply(0), truth);
    }
    double tolerance =
        types.length > first + 2 && types[first + 2].getSort() != Type.OBJECT
            ? producers.constant(argument.apply(2))
            : 0;
    int actual = producers.callOf(argument.apply(1)) == null ? 0 : 1;
    return between(
        argument.apply(actual),
        relation,
        argument.apply(1 - actual),
        types[first + 1 - actual],
        tolerance);
  }

  private Goal.Result truth(SourceValue actual, boolean wanted) {
    // A comparison is compiled to a jump that skips the 1 and lands on the 0.
    for (AbstractInsnNode source : producers.origins(actual)) {
      if (source.getOpcode() == Opcodes.ICONST_1) {
        return comparison(Producers.previous(source), !wanted);
      }
    }
    return against(actual, Op.EQUAL, wanted);
  }

  /**
   * @param taken whether the test passes where the jump is taken
   */
  private Goal.Result comparison(AbstractInsnNode jump, boolean taken) {
    int code = jump.getOpcode() - Opcodes.IFEQ;
    if (code < 0 || code > Opcodes.IF_ACMPNE - Opcodes.IFEQ || !producers.isOnlyJump(jump)) {
      throw new Abstention("the test asserts more than one comparison");
    }
    Op relation = taken ? JUMPS.get(code % JUMPS.size()) : JUMPS.get(code % JUMPS.size()).negated();
    AbstractInsnNode compare = code < JUMPS.size() ? Producers.previous(jump) : jump;
    Type type =
        switch (compare.getOpcode()) {
          case Opcodes.LCMP -> Type.LONG_TYPE;
          case Opcodes.FCMPL, Opcodes.FCMPG -> Type.FLOAT_TYPE;
          case Opcodes.DCMPL, Opcodes.DCMPG -> Type.DOUBLE_TYPE;
          case Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE -> Type.getType(Object.class);
          default -> Type.INT_TYPE;
        };
    if (code < JUMPS.size() && type.equals(Type.INT_TYPE)) {
      return against(producers.operand(jump, 0), relation, 0);
    }
    SourceValue left = producers.operand(compare, 1);
    SourceValue right = producers.operand(compare, 0);
    return producers.callOf(left) != null
        ? between(left, relation, right, type, 0)
        : between(right, relation.mirrored(), left, type, 0);
  }

  private Goal.Result against(SourceValue actual, Op relation, Object constant) {
    MethodInsnNode call = subject(actual);
    return new Goal.Result(
        Goal.Subject.of(call.name, call.desc),
        operands(call, Set.of(), Type.VOID_TYPE),
        relation,
        constant,
        0);
  }

  private Goal.Result between(
      SourceValue actual, Op relation, SourceValue expected, Type type, double tolerance) {
    MethodInsnNode call = subject(actual);
    return new Goal.Result(
        Goal.Subject.of(call.name, call.desc),
        operands(call, expected.insns, type),
        relation,
        null,
        tolerance);
  }

  private MethodInsnNode subject(SourceValue actual) {
    MethodInsnNode call = producers.callOf(actual);
    if (call == null) {
      throw new Abstention("the value that the test checks is not the result of a project method");
    }
    return call;
  }

  private Goal.Operands operands(MethodInsnNode call, Set<AbstractInsnNode> expected, Type type) {
    if (expected.stream()
        .anyMatch(each -> each.getOpcode() >= Opcodes.DUP && each.getOpcode() <= Opcodes.SWAP)) {
      throw new Abstention("the test makes its expected value inside the assertion");
    }
    return new Goal.Operands(
        testClass.name,
        testClass.methods.indexOf(method),
        method.instructions.indexOf(call),
        expected.stream().map(method.instructions::indexOf).sorted().toList(),
        type);
  }
}
