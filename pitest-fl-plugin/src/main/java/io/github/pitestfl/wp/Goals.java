package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.wp.logic.Abstention;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Reads the goal off a failure. It needs no source and no run, so most abstentions cost nothing.
 */
final class Goals {
  private static final int MAX_LINES = 300;
  private static final Set<String> OUT_OF_BOUNDS =
      Set.of(
          ArrayIndexOutOfBoundsException.class.getName(),
          StringIndexOutOfBoundsException.class.getName());

  private final Evidence evidence;
  private final ProjectCode code;

  Goals(Evidence evidence, ProjectCode code) {
    this.evidence = evidence;
    this.code = code;
  }

  Goal of(Trace trace) {
    Failure failure = evidence.tests().get(trace.test()).failure();
    if (failure == null || failure.stack().isEmpty()) {
      throw new Abstention("the test did not end with an assertion");
    }
    if (trace.lastStep().size() > MAX_LINES) {
      throw new Abstention("the failing call runs more than " + MAX_LINES + " lines");
    }
    List<StackFrame> own =
        failure.stack().stream()
            .dropWhile(frame -> frame.site() == null && classOf(frame).isEmpty())
            .toList();
    if (own.isEmpty()) {
      throw new Abstention("the test did not fail in its own code or the project's");
    }
    return own.get(0).site() == null ? result(failure, own.get(0), trace) : violation(failure, own);
  }

  private Goal result(Failure failure, StackFrame frame, Trace trace) {
    if (!failure.type().matches(".*(Assert|Comparison).*") || failure.expectedException() != null) {
      throw new Abstention("the failure is no comparison of values");
    }
    ClassNode testClass = classOf(frame).orElseThrow();
    Goal.Result goal = Assertion.at(testClass, frame.method(), frame.line());
    List<Site> ran =
        Stream.concat(trace.lastStep().stream(), trace.earlier().stream())
            .map(evidence.sites()::get)
            .filter(goal.subject()::holds)
            .toList();
    if (ran.isEmpty()) {
      throw new Abstention("the value that the test checks is not the result of a project method");
    }
    if (!hasSimpleResult(ran.get(0))) {
      throw new Abstention(
          "the result of `"
              + goal.subject().name()
              + "` is no number, Boolean, enum or fixed string");
    }
    return goal;
  }

  private boolean hasSimpleResult(Site site) {
    String method = Objects.requireNonNull(site.method());
    Type result = Type.getReturnType(method.substring(method.indexOf('(')));
    if (result.getSort() < Type.ARRAY) {
      return true;
    }
    String name = result.getInternalName();
    if (!name.equals("java/lang/String")) {
      return name.matches("java/lang/(Boolean|Character|Byte|Short|Integer|Long|Float|Double)")
          || code.type(name).filter(type -> (type.access & Opcodes.ACC_ENUM) != 0).isPresent();
    }
    return code.type(Objects.requireNonNull(site.className()).replace('.', '/')).stream()
        .flatMap(type -> type.methods.stream())
        .filter(each -> method.equals(each.name + each.desc))
        .flatMap(each -> Arrays.stream(each.instructions.toArray()))
        .noneMatch(this::returnsLibraryResult);
  }

  private boolean returnsLibraryResult(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    while (next != null && next.getOpcode() < 0) {
      next = next.getNext();
    }
    return instruction instanceof MethodInsnNode call
        && next != null
        && next.getOpcode() == Opcodes.ARETURN
        && code.type(call.owner).isEmpty();
  }

  /**
   * The subject is the outermost of the project's methods that can be inlined down to the check.
   */
  private Goal violation(Failure failure, List<StackFrame> stack) {
    boolean assertion = failure.type().equals(AssertionError.class.getName());
    if (!assertion && !OUT_OF_BOUNDS.contains(failure.type())) {
      throw new Abstention("the failure is neither an assertion nor an index out of range");
    }
    List<Site> callers =
        stack.stream()
            .takeWhile(frame -> frame.site() != null && !frame.method().matches("<.*|lambda\\$.*"))
            .limit(Calls.MAX_DEPTH + 1)
            .map(frame -> evidence.sites().get(Objects.requireNonNull(frame.site())))
            .toList();
    String method = callers.isEmpty() ? null : callers.get(callers.size() - 1).method();
    if (method == null) {
      throw new Abstention("the failure is in a constructor, initializer or lambda");
    }
    int open = method.indexOf('(');
    return new Goal.Violation(
        Goal.Subject.of(method.substring(0, open), method.substring(open)),
        assertion ? Goal.Check.ASSERTION : Goal.Check.BOUNDS,
        callers.get(0).file(),
        callers.get(0).line());
  }

  private Optional<ClassNode> classOf(StackFrame frame) {
    return code.type(frame.className().replace('.', '/'));
  }
}
