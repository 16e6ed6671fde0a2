package io.github.pitestfl.bench.variant;

import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A binary operation, whose operator may become another of its group. Parentheses are added where
 * the new operator's precedence would otherwise regroup the operands.
 *
 * @param before the text between the left operand and the operator
 * @param after the text between the operator and the right operand
 */
record Operation(
    int node,
    Piece left,
    String before,
    Operator operator,
    String after,
    Piece right,
    List<Operator> others)
    implements Piece {

  private static final List<Operator> EQUALITY = List.of(Operator.EQUALS, Operator.NOT_EQUALS);
  private static final List<Operator> ORDER =
      List.of(Operator.LESS, Operator.LESS_EQUALS, Operator.GREATER, Operator.GREATER_EQUALS);
  private static final List<Operator> LOGIC = List.of(Operator.AND, Operator.OR);
  private static final List<Operator> COMPARISON =
      Stream.concat(EQUALITY.stream(), ORDER.stream()).toList();
  private static final List<Operator> ARITHMETIC =
      List.of(
          Operator.PLUS, Operator.MINUS, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

  /** The operators that take the same operands and give the same type. */
  static List<Operator> alternatives(Operator operator, boolean onNumbers) {
    List<List<Operator>> groups =
        onNumbers ? List.of(COMPARISON, ARITHMETIC) : List.of(EQUALITY, LOGIC);
    return groups.stream()
        .filter(group -> group.contains(operator))
        .flatMap(List::stream)
        .filter(other -> other != operator)
        .toList();
  }

  @Override
  public void render(Rendering out) {
    render(out, 0);
  }

  private void render(Rendering out, int leastPrecedence) {
    Operator chosen = !others.isEmpty() && out.mutates(node) ? out.pick(others) : operator;
    int precedence = precedence(chosen);
    boolean enclosed = precedence < leastPrecedence;
    out.append(enclosed ? "(" : "");
    renderOperand(out, left, precedence);
    out.append(before);
    int start = out.offset();
    out.append(chosen.asString());
    if (chosen != operator) {
      out.altered(
          node, chosen.name(), "used " + chosen.asString() + " for " + operator.asString(), start);
    }
    out.append(after);
    renderOperand(out, right, precedence + 1);
    out.append(enclosed ? ")" : "");
  }

  private static void renderOperand(Rendering out, Piece operand, int leastPrecedence) {
    if (operand instanceof Operation operation) {
      operation.render(out, leastPrecedence);
    } else {
      operand.render(out);
    }
  }

  private static int precedence(Operator operator) {
    return switch (operator) {
      case OR -> 1;
      case AND -> 2;
      case BINARY_OR -> 3;
      case XOR -> 4;
      case BINARY_AND -> 5;
      case EQUALS, NOT_EQUALS -> 6;
      case LESS, LESS_EQUALS, GREATER, GREATER_EQUALS -> 7;
      case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> 8;
      case PLUS, MINUS -> 9;
      case MULTIPLY, DIVIDE, REMAINDER -> 10;
    };
  }
}
