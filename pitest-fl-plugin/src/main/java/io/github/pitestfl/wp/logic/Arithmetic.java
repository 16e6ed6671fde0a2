package io.github.pitestfl.wp.logic;

import java.util.List;
import java.util.Locale;

/** Java's operators on boxed values: promotion, overflow, truncating division, masked shifts. */
public final class Arithmetic {
  private static final List<String> WIDTHS = List.of("int", "long", "float", "double");

  private Arithmetic() {}

  /** The value of an operator that is not {@link Op#CONSTANT}, {@link Op#VARIABLE} or a choice. */
  public static Object apply(Op op, Object detail, List<Object> values) {
    Object a = values.get(0);
    Object b = values.get(values.size() - 1);
    return switch (op) {
      case NAMED -> a;
      case GIVEN -> values.subList(1, values.size()).equals(detail) ? a : Unknown.VALUE;
      case ELEMENT -> inBounds(a, values.size() - 1) ? values.get(intOf(a) + 1) : Unknown.VALUE;
      case CAST -> cast(a, (String) detail);
      case NOT -> a instanceof Boolean truth ? !truth : Unknown.VALUE;
      case AND -> connect(a, b, false);
      case OR -> connect(a, b, true);
      case LENGTH -> a instanceof String text ? text.length() : Unknown.VALUE;
      case CHAR_AT ->
          a instanceof String text && inBounds(b, text.length())
              ? text.charAt(intOf(b))
              : Unknown.VALUE;
      default -> isNumber(a) && isNumber(b) ? numeric(op, a, b) : other(op, a, b);
    };
  }

  /** The primitive type that the value has, or an empty string. */
  public static String typeOf(Object value) {
    if (value instanceof Integer) {
      return "int";
    }
    if (value instanceof Character) {
      return "char";
    }
    return value instanceof Number ? value.getClass().getSimpleName().toLowerCase(Locale.ROOT) : "";
  }

  /** The type to which Java converts both operands of an arithmetic operator. */
  public static String promoted(Object a, Object b) {
    return WIDTHS.get(Math.max(0, Math.max(WIDTHS.indexOf(typeOf(a)), WIDTHS.indexOf(typeOf(b)))));
  }

  public static boolean isNumber(Object value) {
    return value instanceof Number || value instanceof Character;
  }

  static Number number(Object value) {
    return value instanceof Character letter ? Integer.valueOf(letter) : (Number) value;
  }

  static boolean inBounds(Object index, int length) {
    return isNumber(index) && intOf(index) >= 0 && intOf(index) < length;
  }

  public static int intOf(Object value) {
    return number(value).intValue();
  }

  private static Object connect(Object a, Object b, Boolean decisive) {
    if (decisive.equals(a) || decisive.equals(b)) {
      return decisive;
    }
    return a instanceof Boolean && b instanceof Boolean ? a : Unknown.VALUE;
  }

  private static Object cast(Object value, String type) {
    if (!isNumber(value)) {
      return Unknown.VALUE;
    }
    Number number = number(value);
    // The target type Object keeps each arm's own box.
    return switch (type) {
      case "byte" -> number.byteValue();
      case "short" -> number.shortValue();
      case "char" -> (char) number.intValue();
      case "int" -> number.intValue();
      case "long" -> number.longValue();
      case "float" -> number.floatValue();
      default -> number.doubleValue();
    };
  }

  private static Object other(Op op, Object a, Object b) {
    if (a == Unknown.VALUE || b == Unknown.VALUE) {
      return Unknown.VALUE;
    }
    return switch (op) {
      case EQUAL -> a.equals(b);
      case NOT_EQUAL, XOR -> !a.equals(b);
      case ADD -> a instanceof Reference || b instanceof Reference ? Unknown.VALUE : "" + a + b;
      default -> Unknown.VALUE;
    };
  }

  private static Object numeric(Op op, Object a, Object b) {
    boolean shift = op == Op.SHIFT_LEFT || op == Op.SHIFT_RIGHT || op == Op.SHIFT_UNSIGNED;
    String type = promoted(a, shift ? a : b);
    Number x = (Number) cast(a, type);
    Number y = (Number) cast(b, type);
    // An int or float result is the wider one, narrowed: both are exact for these operators.
    Object wide =
        x instanceof Float || x instanceof Double
            ? real(op, x.doubleValue(), y.doubleValue())
            : integral(op, x.longValue(), y.longValue(), x instanceof Long ? 64 : 32);
    return wide instanceof Number ? cast(wide, type) : wide;
  }

  private static Object integral(Op op, long x, long y, int bits) {
    int distance = (int) (y & (bits - 1));
    return switch (op) {
      case NEGATE -> -x;
      case COMPLEMENT -> ~x;
      case MULTIPLY -> x * y;
      case DIVIDE -> y == 0 ? Unknown.VALUE : x / y;
      case REMAINDER -> y == 0 ? Unknown.VALUE : x % y;
      case ADD -> x + y;
      case SUBTRACT -> x - y;
      case SHIFT_LEFT -> x << distance;
      case SHIFT_RIGHT -> x >> distance;
      case SHIFT_UNSIGNED -> (x & (-1L >>> (64 - bits))) >>> distance;
      case BIT_AND -> x & y;
      case XOR -> x ^ y;
      case BIT_OR -> x | y;
      case ABS -> Math.abs(x);
      case MIN -> Math.min(x, y);
      case MAX -> Math.max(x, y);
      default -> real(op, Long.compare(x, y), 0);
    };
  }

  private static Object real(Op op, double x, double y) {
    return switch (op) {
      case NEGATE -> -x;
      case MULTIPLY -> x * y;
      case DIVIDE -> x / y;
      case REMAINDER -> x % y;
      case ADD -> x + y;
      case SUBTRACT -> x - y;
      case ABS -> Math.abs(x);
      case MIN -> Math.min(x, y);
      case MAX -> Math.max(x, y);
      case LESS -> x < y;
      case LESS_EQUAL -> x <= y;
      case GREATER -> x > y;
      case GREATER_EQUAL -> x >= y;
      case EQUAL -> x == y;
      case NOT_EQUAL -> x != y;
      default -> Unknown.VALUE;
    };
  }
}
