package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.source.Syntax;
import java.util.Map;
import java.util.Optional;

/** Rewrites binary and unary operations, and compound assignments. */
record Operations(SourceText source, Edit edit, Template to) {

  Optional<Rewrite> at(Node node) {
    // Its edit is otherwise the same as the one that drops what follows a binary minus.
    boolean negative = edit.operator().equals("invert-negative");
    if (node instanceof BinaryExpr binary && !negative) {
      return binary.getOperator().asString().equals(edit.from()) && !joinsText(binary)
          ? binary(binary)
          : Optional.empty();
    }
    if (node instanceof AssignExpr assignment && !negative) {
      return assignment.getOperator().asString().equals(edit.from() + "=")
          ? compound(assignment)
          : Optional.empty();
    }
    if (node instanceof UnaryExpr unary) {
      String symbol = unary.getOperator().asString();
      if (Syntax.isStep(unary) && symbol.startsWith(edit.from()) && !negative) {
        return step(unary);
      }
      if (symbol.equals(edit.from()) && (negative || !symbol.equals("-"))) {
        return fill(unary, Map.of("$0", unary, "$1", unary.getExpression()));
      }
    }
    return Optional.empty();
  }

  private static boolean joinsText(Expression node) {
    return node instanceof StringLiteralExpr
        || (node instanceof BinaryExpr sum
            && sum.getOperator() == BinaryExpr.Operator.PLUS
            && (joinsText(sum.getLeft()) || joinsText(sum.getRight())));
  }

  private Optional<Rewrite> binary(BinaryExpr node) {
    return newOperator()
        .map(symbol -> source.replace(node, withOperator(source, node, symbol)))
        .or(() -> fill(node, Map.of("$0", node, "$1", node.getLeft(), "$2", node.getRight())));
  }

  /** Keeps the line breaks around the operator. */
  static Snippet withOperator(SourceText source, BinaryExpr node, String symbol) {
    int precedence = Precedence.of(symbol);
    String gap = source.between(source.end(node.getLeft()), source.start(node.getRight()));
    return new Snippet(
        source.snippet(node.getLeft()).atLeast(precedence)
            + gap.replace(node.getOperator().asString(), symbol)
            + source.snippet(node.getRight()).atLeast(precedence + 1),
        precedence);
  }

  private Optional<Rewrite> compound(AssignExpr node) {
    if (edit.to().equals("$1")) {
      return removal(node);
    }
    int start = source.end(node.getTarget());
    int end = source.start(node.getValue());
    String gap = source.between(start, end);
    return (edit.to().equals("$2") ? Optional.of("") : newOperator())
        .map(symbol -> new Rewrite(start, end, gap.replace(edit.from() + "=", symbol + "=")));
  }

  /** Only a local {@code int} has an instruction for this; otherwise it is a sum with 1. */
  private Optional<Rewrite> step(UnaryExpr node) {
    if (edit.to().equals("$1")) {
      return removal(node);
    }
    String operand = source.of(node.getExpression());
    if (edit.to().equals("$2")) {
      return Optional.of(source.replace(node, operand + " = 1"));
    }
    String symbol = node.getOperator().asString().equals("++") ? "--" : "++";
    boolean reverses =
        edit.to().equals("$1" + symbol) || newOperator().filter(symbol::startsWith).isPresent();
    return reverses
        ? Optional.of(source.replace(node, node.isPrefix() ? symbol + operand : operand + symbol))
        : Optional.empty();
  }

  private Optional<Rewrite> removal(Expression node) {
    return Nodes.parent(node) instanceof ExpressionStmt statement
        ? Optional.of(new Statements(source).remove(statement))
        : Optional.empty();
  }

  /** Present where nothing but the operator changes. */
  private Optional<String> newOperator() {
    return edit.to().matches("\\$1 \\S+ \\$2") && to.root() instanceof BinaryExpr binary
        ? Optional.of(binary.getOperator().asString())
        : Optional.empty();
  }

  private Optional<Rewrite> fill(Expression node, Map<String, Expression> parts) {
    return to.fill(source, parts).map(filled -> source.replace(node, filled));
  }
}
