package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Edit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How likely it is that a person would make an edit of some kind. Edits that throw behaviour away,
 * or add a special case, fix tests by accident far more often than the others.
 */
final class Naturalness {
  private static final Map<String, Double> BY_OPERATOR = new HashMap<>();

  static {
    rate(
        0.7,
        "constant variable argument off-by-one increment invert-negative drop-term wrap remove-call remove-assignment");
    rate(0.4, "negate-condition negate-operand force-condition relational guard add-return catch");
    rate(0.2, "return call-result add-throw");
  }

  private Naturalness() {}

  private static void rate(double value, String operators) {
    List.of(operators.split(" ")).forEach(operator -> BY_OPERATOR.put(operator, value));
  }

  /** From 0 to 1. */
  static double of(Edit edit) {
    return BY_OPERATOR.getOrDefault(edit.operator(), 1.0);
  }
}
