package io.github.pitestfl.wp.logic;

import java.util.Map;

/**
 * A weakest precondition, and an input that violates it.
 *
 * @param expected the variable that holds the value which the test wanted
 * @param labels what the source calls the inputs, by variable name
 */
public record Problem(Term root, Evaluation input, Term expected, Map<String, String> labels) {

  boolean comparesResult(Term formula) {
    return !formula.isConnective() && formula.variables.intersects(expected.variables);
  }
}
