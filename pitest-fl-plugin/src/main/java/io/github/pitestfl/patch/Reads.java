package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Rewrites the reading of a variable or field. */
record Reads(SourceText source, Template to) {

  static boolean isReadOf(Node node, String name) {
    boolean named =
        (node instanceof NameExpr simple && simple.getNameAsString().equals(name))
            || (node instanceof FieldAccessExpr field && field.getNameAsString().equals(name));
    Node parent = Nodes.parent(node);
    boolean onlyWritten =
        (parent instanceof UnaryExpr step && Syntax.isStep(step))
            || (parent instanceof AssignExpr assignment
                && assignment.getOperator() == AssignExpr.Operator.ASSIGN
                && Nodes.same(assignment.getTarget(), node));
    return named && !onlyWritten;
  }

  List<Rewrite> at(Expression node) {
    List<Snippet> others = new ArrayList<>();
    // The edit does not say whether the new name is another field of the same object.
    if (node instanceof FieldAccessExpr field && to.root() instanceof NameExpr sibling) {
      String owner = source.between(source.start(field), source.start(field.getName()));
      others.add(Snippet.primary(owner + sibling.getNameAsString()));
    }
    to.fill(source, Map.of("$0", node)).ifPresent(others::add);
    return others.stream().map(other -> replace(node, other)).toList();
  }

  /** A compound assignment has to be spelled out before it can read something else. */
  private Rewrite replace(Expression node, Snippet other) {
    if (Nodes.parent(node) instanceof AssignExpr compound
        && Nodes.same(compound.getTarget(), node)) {
      String symbol = compound.getOperator().toBinaryOperator().orElseThrow().asString();
      int precedence = Precedence.of(symbol);
      String value = source.snippet(compound.getValue()).atLeast(precedence + 1);
      return source.replace(
          compound,
          String.join(" ", source.of(node), "=", other.atLeast(precedence), symbol, value));
    }
    return source.replace(node, other);
  }
}
