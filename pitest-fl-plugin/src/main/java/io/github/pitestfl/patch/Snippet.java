package io.github.pitestfl.patch;

/**
 * The text of an expression.
 *
 * @param precedence how tightly its outermost operator binds
 */
record Snippet(String text, int precedence) {
  static Snippet primary(String text) {
    return new Snippet(text, Precedence.PRIMARY);
  }

  /** In parentheses, if it binds less tightly than that. */
  String atLeast(int needed) {
    return precedence >= needed ? text : "(" + text + ")";
  }
}
