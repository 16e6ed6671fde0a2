package io.github.pitestfl.patch;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds nodes by their line, and moves about among them. */
final class Nodes {
  private Nodes() {}

  /**
   * The nodes whose code the compiler may have put on a line. It marks only some of the lines of a
   * long statement, so these are all of that statement's: the nearest first, and then in the order
   * of evaluation.
   */
  static List<Node> around(Node file, int line) {
    List<Node> found = new ArrayList<>();
    collect(file, line, found);
    found.sort(
        Comparator.<Node>comparingInt(node -> Math.abs(anchor(node) - line))
            .thenComparing(
                node -> node instanceof Statement ? range(node).begin : range(node).end));
    return found;
  }

  private static void collect(Node node, int line, List<Node> found) {
    boolean holds =
        (node instanceof Statement || node instanceof BodyDeclaration) && spans(node, line);
    for (Node child : node.getChildNodes()) {
      if (holds && isPart(child)) {
        collectParts(child, found);
      }
      if (child.getRange().filter(r -> r.begin.line <= line && line <= r.end.line).isPresent()) {
        collect(child, line, found);
      }
    }
    if (holds) {
      found.add(node);
    }
  }

  private static void collectParts(Node node, List<Node> found) {
    node.getChildNodes().stream()
        .filter(child -> !(child instanceof Statement || child instanceof BodyDeclaration))
        .filter(child -> child.getRange().isPresent())
        .forEach(child -> collectParts(child, found));
    found.add(node);
  }

  private static boolean isPart(Node child) {
    return (child instanceof Expression && !(child instanceof AnnotationExpr))
        || child instanceof VariableDeclarator;
  }

  /** Whether the line is one of the statement's own, and not of the statements inside it. */
  private static boolean spans(Node holder, int line) {
    int first = range(holder instanceof DoStmt loop ? loop.getCondition() : holder).begin.line;
    int last =
        holder.getChildNodes().stream()
            .filter(Nodes::isPart)
            .mapToInt(part -> range(part).end.line)
            .max()
            .orElse(first);
    return first <= line && line <= last;
  }

  private static int anchor(Node node) {
    return range(node instanceof NodeWithSimpleName<?> named ? named.getName() : node).begin.line;
  }

  static Range range(Node node) {
    return node.getRange().orElseThrow();
  }

  /** The root is its own parent. */
  static Node parent(Node node) {
    return node.getParentNode().orElse(node);
  }

  /** {@link Node#equals} compares the text alone. */
  static boolean same(Node one, Node other) {
    return one.getRange().equals(other.getRange());
  }

  /** With the parentheses around it. */
  static Expression outer(Expression node) {
    return node.getParentNode().orElse(null) instanceof EnclosedExpr enclosed
        ? outer(enclosed)
        : node;
  }

  /** The parser wraps a lambda's expression in a statement that is not in the text. */
  static boolean isLambdaBody(Node node) {
    return node instanceof ExpressionStmt && parent(node) instanceof LambdaExpr;
  }
}
