package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithTraversableScope;
import java.util.List;
import java.util.stream.IntStream;

/** How tightly Java's operators bind: the higher, the tighter. */
final class Precedence {
  private static final int ASSIGNMENT = 0;
  private static final int TERNARY = 1;

  private static final List<List<String>> BINARY =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("==", "!="),
          List.of("<", "<=", ">", ">=", "instanceof"),
          List.of("<<", ">>", ">>>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  static final int UNARY = TERNARY + BINARY.size() + 1;
  static final int PRIMARY = UNARY + 1;

  private Precedence() {}

  static int of(String binaryOperator) {
    return TERNARY
        + 1
        + IntStream.range(0, BINARY.size())
            .filter(level -> BINARY.get(level).contains(binaryOperator))
            .findFirst()
            .orElseThrow();
  }

  static int of(Expression node) {
    if (node instanceof BinaryExpr binary) {
      return of(binary.getOperator().asString());
    } else if (node instanceof InstanceOfExpr) {
      return of("instanceof");
    } else if (node instanceof ConditionalExpr) {
      return TERNARY;
    } else if (node instanceof AssignExpr || node instanceof LambdaExpr) {
      return ASSIGNMENT;
    }
    return node instanceof UnaryExpr || node instanceof CastExpr || node instanceof SwitchExpr
        ? UNARY
        : PRIMARY;
  }

  /** What an expression needs in order to stand in this one's place without parentheses. */
  static int neededAt(Expression place) {
    Node parent = Nodes.parent(place);
    if (parent instanceof BinaryExpr binary) {
      return of(binary) + (Nodes.same(binary.getLeft(), place) ? 0 : 1);
    } else if (parent instanceof UnaryExpr || parent instanceof CastExpr) {
      return UNARY;
    } else if (parent instanceof InstanceOfExpr test) {
      return of(test);
    } else if (parent instanceof ConditionalExpr choice) {
      return Nodes.same(choice.getCondition(), place) ? TERNARY + 1 : TERNARY;
    } else if (parent instanceof ArrayAccessExpr access) {
      return Nodes.same(access.getName(), place) ? PRIMARY : ASSIGNMENT;
    }
    boolean isReceiver =
        parent instanceof NodeWithTraversableScope member
            && member.traverseScope().filter(scope -> Nodes.same(scope, place)).isPresent();
    return isReceiver ? PRIMARY : ASSIGNMENT;
  }
}
