package io.github.pitestfl.wp;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Op;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Unrolls a loop as far as the failing input takes it, and once more, so that a bound which is one
 * too low shows as a conflict.
 */
final class Loop {
  static final int MAX_ROUNDS = 64;

  private final Frame frame;
  private final Statement loop;

  Loop(Frame frame, Statement loop) {
    this.frame = frame;
    this.loop = loop;
  }

  void unroll() {
    Expressions expressions = frame.expressions;
    if (loop instanceof ForEachStmt each) {
      forEach(each);
    } else if (loop instanceof ForStmt counted) {
      counted.getInitialization().forEach(expressions::of);
      rounds(
          round ->
              counted
                  .getCompare()
                  .map(expressions::condition)
                  .orElseGet(() -> frame.emit.constant(true, null)),
          round -> frame.statements.of(counted.getBody()),
          counted.getUpdate());
    } else {
      Expression condition = ((NodeWithCondition<?>) loop).getCondition();
      rounds(
          round ->
              round == 0 && loop.isDoStmt()
                  ? frame.emit.constant(true, null)
                  : expressions.condition(condition),
          round -> frame.statements.of(((NodeWithBody<?>) loop).getBody()),
          List.of());
    }
  }

  private void forEach(ForEachStmt each) {
    Emitter emit = frame.emit;
    Expression source = each.getIterable();
    Value values = emit.held(frame.expressions.of(source));
    Value length = frame.places.length(values, source);
    boolean isArray = length.known() instanceof Integer;
    VariableDeclarator variable = each.getVariableDeclarator();
    rounds(
        round ->
            isArray
                ? emit.apply(Op.LESS, null, emit.constant(round, null), length)
                : observed("hasNext", each, Syntax.text(source) + " has more"),
        round -> {
          Value element =
              isArray
                  ? frame
                      .places
                      .element(values, emit.constant(round, null), source, source)
                      .reader()
                      .get()
                  : observed("next", each, variable.getNameAsString());
          frame.declare(
              variable.getNameAsString(), Syntax.numericType(variable.getType()), element);
          frame.statements.of(each.getBody());
        },
        List.of());
  }

  private Value observed(String call, ForEachStmt each, String text) {
    return frame
        .step(call, each)
        .map(step -> frame.run.opaque(step.value(), text, null, List.of()))
        .orElseGet(frame.emit::unknown);
  }

  private void rounds(IntFunction<Value> condition, IntConsumer body, List<Expression> update) {
    Emitter emit = frame.emit;
    int detours = emit.detours();
    frame.statements.target(
        BreakStmt.class,
        loop,
        end -> {
          boolean beyond = false;
          for (int round = 0; emit.isReachable(); round++) {
            Value goesOn = condition.apply(round);
            if (!goesOn.term().equals(emit.terms.constant(true))) {
              emit.branch(goesOn, () -> {}, () -> emit.exit(end));
            }
            if (beyond || round == MAX_ROUNDS) {
              frame.giveUp(loop, "more than " + MAX_ROUNDS + " rounds are run of the loop");
            }
            beyond = emit.detours() > detours;
            int current = round;
            frame.statements.target(ContinueStmt.class, loop, next -> body.accept(current));
            update.forEach(frame.expressions::of);
          }
        });
  }
}
