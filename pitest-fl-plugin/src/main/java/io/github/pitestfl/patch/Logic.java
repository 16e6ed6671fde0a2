package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import io.github.pitestfl.source.Syntax;
import java.util.List;
import java.util.Map;

/** Negates a condition, or gives it a value, the way that a programmer would write it. */
record Logic(SourceText source) {
  private static final Map<String, String> OPPOSITE =
      Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");

  List<Rewrite> negate(Expression node) {
    Expression inner = Syntax.unwrapped(node);
    if (inner instanceof UnaryExpr not && isNot(not)) {
      return List.of(source.replace(node, source.bare(not.getExpression())));
    }
    if (Nodes.parent(Nodes.outer(node)) instanceof UnaryExpr not && isNot(not)) {
      return List.of(source.replace(not, source.bare(node)));
    }
    Snippet negated =
        new Snippet("!" + source.bare(node).atLeast(Precedence.UNARY), Precedence.UNARY);
    if (inner instanceof BinaryExpr comparison) {
      String opposite = OPPOSITE.get(comparison.getOperator().asString());
      if (opposite != null) {
        // The two differ where an operand is NaN.
        return List.of(
            source.replace(inner, Operations.withOperator(source, comparison, opposite)),
            source.replace(node, negated));
      }
    }
    return List.of(source.replace(node, negated));
  }

  /** Carries the value outwards, and leaves out whatever it decides. */
  List<Rewrite> force(Expression node, boolean value) {
    Expression place = Nodes.outer(node);
    Node parent = Nodes.parent(place);
    Rewrite literal = source.replace(place, Snippet.primary(String.valueOf(value)));
    if (parent instanceof UnaryExpr not && isNot(not)) {
      return force(not, !value);
    }
    if (parent instanceof BinaryExpr both && isConnective(both)) {
      Expression other = Nodes.same(both.getLeft(), place) ? both.getRight() : both.getLeft();
      return value == (both.getOperator() == BinaryExpr.Operator.AND)
          ? List.of(source.replace(both, source.bare(other)))
          : force(both, value);
    }
    if (parent instanceof ConditionalExpr choice && Nodes.same(choice.getCondition(), place)) {
      Expression kept = value ? choice.getThenExpr() : choice.getElseExpr();
      return List.of(source.replace(choice, source.bare(kept)));
    }
    Statements statements = new Statements(source);
    if (parent instanceof IfStmt branch) {
      Rewrite kept =
          value
              ? statements.keep(branch, branch.getThenStmt())
              : branch
                  .getElseStmt()
                  .map(other -> statements.keep(branch, other))
                  .orElseGet(() -> statements.remove(branch));
      return List.of(kept, literal);
    }
    return List.of(parent instanceof WhileStmt loop && !value ? statements.remove(loop) : literal);
  }

  private static boolean isNot(UnaryExpr node) {
    return node.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT;
  }

  private static boolean isConnective(BinaryExpr node) {
    return node.getOperator() == BinaryExpr.Operator.AND
        || node.getOperator() == BinaryExpr.Operator.OR;
  }
}
