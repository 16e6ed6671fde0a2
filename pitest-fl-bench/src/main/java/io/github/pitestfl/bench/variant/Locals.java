package io.github.pitestfl.bench.variant;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import java.util.ArrayList;
import java.util.List;

/** The local variables and parameters that are in scope at a name. */
@SuppressWarnings("ReferenceEquality") // Nodes are equal by their text, and `a = a` has two.
final class Locals {
  private Locals() {}

  private record Local(String name, String type, boolean isFinal) {}

  /**
   * The others of the same declared type; none if the name is not a local's, or its type is
   * inferred.
   */
  static List<String> alternatives(NameExpr use) {
    List<Local> scope = inScope(use);
    boolean written = isWritten(use);
    return scope.stream()
        .filter(local -> local.name().equals(use.getNameAsString()))
        .filter(local -> !local.type().isEmpty() && !local.type().equals("var"))
        .flatMap(
            used ->
                scope.stream()
                    .filter(other -> !other.equals(used) && other.type().equals(used.type())))
        .filter(other -> !(written && other.isFinal()))
        .map(Local::name)
        .sorted()
        .toList();
  }

  /**
   * Stops at the member that holds the name: in an inner class, a field may hide an outer local.
   */
  private static List<Local> inScope(NameExpr use) {
    List<Local> scope = new ArrayList<>();
    Node node = use;
    while (!(node instanceof BodyDeclaration<?>)) {
      Node parent = node.getParentNode().orElseThrow();
      for (Node sibling : parent.getChildNodes()) {
        if (sibling.getEnd().orElseThrow().isBefore(node.getBegin().orElseThrow())
            && sees(node, parent)) {
          scope.addAll(declaredBy(sibling));
        }
      }
      node = parent;
    }
    return scope;
  }

  /**
   * A for-each variable is not visible in what it runs over, nor a resource in catch and finally.
   */
  private static boolean sees(Node node, Node parent) {
    if (parent instanceof ForEachStmt loop) {
      return node != loop.getIterable();
    }
    return !(parent instanceof TryStmt attempt)
        || node == attempt.getTryBlock()
        || node instanceof VariableDeclarationExpr;
  }

  private static List<Local> declaredBy(Node node) {
    if (node instanceof Parameter parameter) {
      String type = parameter.getType().asString() + (parameter.isVarArgs() ? "[]" : "");
      return List.of(new Local(parameter.getNameAsString(), type, parameter.isFinal()));
    }
    if (node instanceof VariableDeclarator variable
        && variable.getParentNode().orElseThrow() instanceof VariableDeclarationExpr declaration) {
      return List.of(
          new Local(
              variable.getNameAsString(), variable.getType().asString(), declaration.isFinal()));
    }
    if (node instanceof VariableDeclarationExpr declaration) {
      return declaration.getVariables().stream()
          .flatMap(variable -> declaredBy(variable).stream())
          .toList();
    }
    return node instanceof ExpressionStmt statement
        ? declaredBy(statement.getExpression())
        : List.of();
  }

  private static boolean isWritten(NameExpr use) {
    Node parent = use.getParentNode().orElseThrow();
    return (parent instanceof AssignExpr assignment && assignment.getTarget() == use)
        || (parent instanceof UnaryExpr unary && unary.getOperator().asString().length() == 2);
  }
}
