package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Translates the statements of one method. Every jump becomes an exit from a block. */
final class Statements {
  /**
   * Where a jump goes.
   *
   * @param jump the kind of statement that goes there
   * @param label the label that it must name, or empty
   * @param result receives the value of a {@code return} or {@code yield}
   */
  private record Target(Class<?> jump, String label, int block, Frame.@Nullable Local result) {}

  private final Frame frame;
  private final Deque<Target> targets = new ArrayDeque<>();
  private boolean returnedEarly;

  Statements(Frame frame) {
    this.frame = frame;
  }

  /** Binds the parameters and gives the method's result. */
  Value body(MethodDeclaration method, List<Value> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      Parameter parameter = method.getParameter(i);
      String type = parameter.isVarArgs() ? "" : Syntax.numericType(parameter.getType());
      frame.declare(parameter.getNameAsString(), type, arguments.get(i));
    }
    Value result =
        valueOf(
            ReturnStmt.class,
            Syntax.numericType(method.getType()),
            () -> of(method.getBody().orElseThrow()));
    return method.getType().isVoidType() ? frame.emit.constant(Reference.NULL, null) : result;
  }

  Value switchValue(SwitchExpr choice) {
    return valueOf(YieldStmt.class, "", () -> new Switch(frame, choice).translate());
  }

  /** A block that {@code break} or {@code continue} leaves, with the statement's label or none. */
  void target(Class<? extends Statement> jump, Node statement, IntConsumer body) {
    String label =
        statement.getParentNode().orElse(null) instanceof LabeledStmt labeled
            ? labeled.getLabel().asString()
            : "";
    frame.emit.block(
        block -> {
          targets.push(new Target(jump, label, block, null));
          body.accept(block);
          targets.pop();
        });
  }

  void of(Statement statement) {
    if (!frame.emit.isReachable()) {
      return;
    }
    if (statement instanceof ExpressionStmt expression) {
      frame.expressions.of(expression.getExpression());
    } else if (statement instanceof BlockStmt block) {
      frame.scoped(() -> block.getStatements().forEach(this::of));
    } else if (statement instanceof IfStmt branch) {
      Value condition = frame.expressions.condition(branch.getCondition());
      frame.conditionally(
          () ->
              frame.emit.branch(
                  condition,
                  () -> of(branch.getThenStmt()),
                  () -> branch.getElseStmt().ifPresent(this::of)));
    } else if (statement instanceof ReturnStmt exit) {
      boolean selected = frame.isConditional() || returnedEarly;
      returnedEarly = true;
      leave(ReturnStmt.class, exit.getExpression().orElse(null), selected);
    } else if (statement instanceof YieldStmt exit) {
      yieldValue(exit.getExpression());
    } else if (statement instanceof BreakStmt exit) {
      jump(BreakStmt.class, exit.getLabel());
    } else if (statement instanceof ContinueStmt exit) {
      jump(ContinueStmt.class, exit.getLabel());
    } else if (statement instanceof SwitchStmt choice) {
      target(BreakStmt.class, choice, end -> new Switch(frame, choice).translate());
    } else if (statement instanceof NodeWithBody<?>) {
      frame.scoped(() -> frame.conditionally(() -> new Loop(frame, statement).unroll()));
    } else {
      rare(statement);
    }
  }

  private void rare(Statement statement) {
    if (statement instanceof ThrowStmt && !frame.emit.isLive()) {
      frame.emit.stop(false);
    } else if (statement instanceof ThrowStmt) {
      frame.giveUp(statement, "the run throws");
    } else if (statement instanceof AssertStmt assertion) {
      if (frame.run.violates(Goal.Check.ASSERTION, frame.file, assertion)) {
        frame.run.require(frame.asPostcondition(assertion.getCheck()));
      }
    } else if (statement instanceof LabeledStmt labeled) {
      target(LabeledStmt.class, labeled.getStatement(), end -> of(labeled.getStatement()));
    } else if (statement instanceof SynchronizedStmt locked) {
      of(locked.getBody());
    } else if (statement instanceof TryStmt attempt
        && attempt.getFinallyBlock().isEmpty()
        && attempt.getResources().isEmpty()) {
      of(attempt.getTryBlock());
    } else if (statement instanceof TryStmt) {
      frame.giveUp(statement, "`finally` or a resource is used");
    }
    // What remains does nothing: empty statements and local classes.
  }

  void yieldValue(Expression value) {
    leave(YieldStmt.class, value, true);
  }

  private Value valueOf(Class<? extends Statement> jump, String type, Runnable body) {
    Frame.Local result = new Frame.Local(frame.emit.local(), type);
    frame.emit.block(
        block -> {
          targets.push(new Target(jump, "", block, result));
          body.run();
          targets.pop();
        });
    return frame.emit.read(result.variable());
  }

  private void leave(
      Class<? extends Statement> jump, @Nullable Expression value, boolean selected) {
    Target target = find(each -> each.jump() == jump);
    Frame.Local result = target.result();
    if (value != null && result != null) {
      Value stored = frame.expressions.stored(value, selected);
      frame.emit.assign(result.variable(), frame.emit.converted(stored, result.type()));
    }
    frame.emit.exit(target.block());
  }

  private void jump(Class<? extends Statement> jump, Optional<SimpleName> label) {
    Class<?> kind = label.isPresent() && jump == BreakStmt.class ? LabeledStmt.class : jump;
    Predicate<String> named = name -> label.isEmpty() || label.get().asString().equals(name);
    frame.emit.exit(find(each -> each.jump() == kind && named.test(each.label())).block());
  }

  private Target find(Predicate<Target> wanted) {
    return targets.stream().filter(wanted).findFirst().orElseThrow();
  }
}
