package io.github.pitestfl.wp.logic;

/** The operators of the expression language. Those that Java has mean what they mean there. */
public enum Op {
  /** The detail is the value. */
  CONSTANT("", 15),
  /** The detail is the name. */
  VARIABLE("", 15),
  /** Its operand, passing through a line. The detail is what the line calls it, or empty. */
  NAMED("", 15),
  /** Condition, then, else: what the {@code if} rule makes. */
  CHOICE("", 2),
  /** Its first operand, as long as the others have the values that the detail lists. */
  GIVEN("", 15),
  /** Index, then every element. The detail is what the source calls the array. */
  ELEMENT("", 15),
  /** The detail is the name of a primitive type. */
  CAST("", 13),
  NOT("!", 13),
  NEGATE("-", 13),
  COMPLEMENT("~", 13),
  MULTIPLY("*", 12),
  DIVIDE("/", 12),
  REMAINDER("%", 12),
  ADD("+", 11),
  SUBTRACT("-", 11),
  SHIFT_LEFT("<<", 10),
  SHIFT_RIGHT(">>", 10),
  SHIFT_UNSIGNED(">>>", 10),
  LESS("<", 9),
  LESS_EQUAL("<=", 9),
  GREATER(">", 9),
  GREATER_EQUAL(">=", 9),
  EQUAL("==", 8),
  NOT_EQUAL("!=", 8),
  BIT_AND("&", 7),
  XOR("^", 6),
  BIT_OR("|", 5),
  AND("&&", 4),
  OR("||", 3),
  ABS("Math.abs", 15),
  MIN("Math.min", 15),
  MAX("Math.max", 15),
  LENGTH("length", 15),
  CHAR_AT("charAt", 15);

  private final String symbol;
  private final int precedence;

  Op(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  public String symbol() {
    return symbol;
  }

  int precedence() {
    return precedence;
  }

  /** The binary operator that Java writes in this way. */
  public static Op binary(String symbol) {
    for (Op op : values()) {
      if (op.symbol.equals(symbol) && op.precedence < NOT.precedence) {
        return op;
      }
    }
    throw new IllegalArgumentException(symbol);
  }

  boolean isOrdering() {
    return precedence == LESS.precedence;
  }

  boolean isComparison() {
    return isOrdering() || precedence == EQUAL.precedence;
  }

  /** The comparison that holds where this one does not. */
  public Op negated() {
    return switch (this) {
      case LESS -> GREATER_EQUAL;
      case LESS_EQUAL -> GREATER;
      case GREATER -> LESS_EQUAL;
      case GREATER_EQUAL -> LESS;
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      default -> throw new IllegalStateException(this + " is no comparison");
    };
  }

  /** The same comparison with its operands exchanged. */
  public Op mirrored() {
    return switch (this) {
      case LESS -> GREATER;
      case LESS_EQUAL -> GREATER_EQUAL;
      case GREATER -> LESS;
      case GREATER_EQUAL -> LESS_EQUAL;
      default -> this;
    };
  }
}
