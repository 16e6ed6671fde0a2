package io.github.pitestfl.wp;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Translates calls. A project method is inlined; a few of the JDK's are operators; any other call
 * is an opaque leaf with the value that the run saw.
 */
final class Calls {
  static final int MAX_DEPTH = 6;

  private final Frame frame;

  Calls(Frame frame) {
    this.frame = frame;
  }

  Value of(MethodCallExpr call) {
    Expression scope = call.getScope().filter(each -> !frame.places.isTypeName(each)).orElse(null);
    List<Expression> written = new ArrayList<>(call.getArguments());
    if (scope != null) {
      written.add(0, scope);
    }
    List<Value> operands = frame.expressions.all(written);
    Activation.Step step = frame.step(call.getNameAsString(), call).orElse(null);
    Value operator = scope == null ? math(call, operands) : text(call, operands);
    if (operator != null) {
      return operator;
    }
    Value receiver = scope == null ? frame.self : operands.get(0);
    List<Value> arguments = operands.subList(scope == null ? 0 : 1, operands.size());
    if (!frame.emit.isLive()) {
      return notExecuted(call, receiver, arguments);
    }
    if (step == null) {
      return frame.giveUp(call, "the run does not show the result of the call");
    }
    Activation callee = step.callee();
    Optional<ProjectCode.Declared<MethodDeclaration>> method =
        callee == null
            ? Optional.empty()
            : inlinable(callee.owner, callee.name, callee.descriptor, arguments);
    if (callee != null && callee.result == null) {
      return method
          .map(found -> inline(call, found, receiver, arguments, callee))
          .orElseGet(() -> frame.giveUp(call, "a call that cannot be inlined throws"));
    }
    return method
        .flatMap(
            found ->
                frame.emit.attempt(
                    () -> agreeing(inline(call, found, receiver, arguments, callee), step)))
        .orElseGet(() -> frame.opaque(step, call, operands));
  }

  private Value agreeing(Value inlined, Activation.Step step) {
    // Arrays that the translation makes have other names than in the recording.
    boolean same =
        inlined.known().equals(step.value())
            || (inlined.known() instanceof Reference && step.value() instanceof Reference);
    if (!same || !frame.emit.isLive()) {
      throw new Abstention("the inlined call gives another result than the real one");
    }
    return inlined;
  }

  /** With no recording to go by, the target must follow from the name and the argument count. */
  private Value notExecuted(MethodCallExpr call, Value receiver, List<Value> arguments) {
    String name = call.getNameAsString();
    for (String holder : holders(call, receiver)) {
      Map<String, String> owners = new LinkedHashMap<>();
      for (ClassNode type : frame.run.code.lineage(holder)) {
        type.methods.stream()
            .filter(each -> each.name.equals(name) && (each.access & Opcodes.ACC_BRIDGE) == 0)
            .filter(each -> Type.getArgumentCount(each.desc) == arguments.size())
            .forEach(each -> owners.putIfAbsent(each.desc, type.name));
      }
      if (!owners.isEmpty()) {
        Map.Entry<String, String> only = owners.entrySet().iterator().next();
        return inlinable(only.getValue(), name, only.getKey(), arguments)
            .filter(method -> owners.size() == 1)
            .map(method -> inline(call, method, receiver, arguments, null))
            .orElseGet(() -> withoutSource(call, holder, receiver, only.getKey()));
      }
    }
    return frame.emit.unknown();
  }

  private Value withoutSource(
      MethodCallExpr call, String holder, Value receiver, String descriptor) {
    boolean accessor =
        call.getArguments().isEmpty()
            && frame
                .run
                .code
                .type(holder)
                .filter(type -> type.recordComponents != null)
                .isPresent();
    if (accessor) {
      String text = Syntax.text(call);
      return frame
          .places
          .cell(receiver, call.getNameAsString(), text, List.of(), call)
          .reader()
          .get();
    }
    // A void method is called for its effects, and those we do not know.
    return descriptor.endsWith(")V") ? frame.giveUp(call, "a call") : frame.emit.unknown();
  }

  private List<String> holders(MethodCallExpr call, Value receiver) {
    Expression scope = call.getScope().orElse(null);
    if (scope != null && frame.places.isTypeName(scope)) {
      return frame.names.type(Syntax.text(scope)).stream().toList();
    }
    if (scope instanceof SuperExpr) {
      return frame.run.code.type(frame.owner).map(type -> type.superName).stream().toList();
    }
    List<String> holders = new ArrayList<>();
    if (receiver.known() instanceof Reference object && frame.run.call.types.containsKey(object)) {
      holders.add(frame.run.call.types.get(object));
    }
    if (scope == null) {
      holders.addAll(frame.names.holdersOf(call.getNameAsString()));
    }
    return holders;
  }

  private Optional<ProjectCode.Declared<MethodDeclaration>> inlinable(
      String owner, String name, String descriptor, List<Value> arguments) {
    if (frame.depth >= MAX_DEPTH || Type.getArgumentCount(descriptor) != arguments.size()) {
      return Optional.empty();
    }
    return frame
        .run
        .code
        .method(owner, name, descriptor)
        .filter(method -> method.node().getParameters().stream().noneMatch(Parameter::isVarArgs));
  }

  private Value inline(
      MethodCallExpr call,
      ProjectCode.Declared<MethodDeclaration> method,
      Value receiver,
      List<Value> arguments,
      @Nullable Activation activation) {
    Emitter emit = frame.emit;
    Value self =
        call.getScope().isEmpty() && frame.names.isOuter(method.owner())
            ? frame.places.enclosing(receiver, method.owner(), call)
            : receiver;
    Frame callee = new Frame(frame.run, method, emit.held(self), activation, frame.depth + 1);
    Value result = callee.statements.body(method.node(), arguments);
    // With arguments to get wrong, the line of the call is more than a copy.
    return arguments.isEmpty() || result.known() instanceof Boolean
        ? result
        : emit.named("", frame.originOf(call), result);
  }

  private @Nullable Value math(MethodCallExpr call, List<Value> operands) {
    String name = call.getNameAsString();
    boolean isMath =
        call.getScope()
            .map(scope -> Syntax.text(scope).equals("Math") && frame.names.type("Math").isEmpty())
            .orElseGet(() -> frame.names.isFromMath(name));
    Op op = Map.of("abs", Op.ABS, "min", Op.MIN, "max", Op.MAX).get(name);
    return isMath && op != null ? frame.emit.apply(op, "", frame.originOf(call), operands) : null;
  }

  private @Nullable Value text(MethodCallExpr call, List<Value> operands) {
    Emitter emit = frame.emit;
    Value receiver = operands.get(0);
    if (!(receiver.known() instanceof String)) {
      return null;
    }
    Origin origin = frame.originOf(call);
    return switch (call.getNameAsString()) {
      case "length" -> emit.apply(Op.LENGTH, origin, receiver);
      case "equals" -> emit.apply(Op.EQUAL, "", origin, operands);
      case "isEmpty" ->
          emit.apply(
              Op.EQUAL, origin, emit.apply(Op.LENGTH, origin, receiver), emit.constant(0, null));
      case "charAt" -> {
        frame.places.checkBounds(operands.get(1), emit.apply(Op.LENGTH, null, receiver), call);
        yield emit.apply(Op.CHAR_AT, "", origin, operands);
      }
      default -> null;
    };
  }
}
