package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Edit;

/**
 * How likely it is that a person would make an edit of some kind. Edits that throw behaviour away,
 * or add a special case, fix tests by accident far more often than the others.
 */
final class Naturalness {
  private Naturalness() {}

  /** From 0 to 1. */
  static double of(Edit edit) {
    return switch (edit.operator()) {
      case "constant", "variable", "argument", "off-by-one", "increment", "invert-negative" -> 0.7;
      case "drop-term", "wrap", "remove-call", "remove-assignment" -> 0.7;
      case "negate-condition", "negate-operand", "force-condition", "relational" -> 0.4;
      case "guard", "add-return", "catch" -> 0.4;
      case "return", "call-result", "add-throw" -> 0.2;
      default -> 1;
    };
  }
}
