package io.github.pitestfl.wp.logic;

import java.util.Set;
import java.util.stream.Collectors;

/**
 * A call that a passing test made. It clears a conflict when the change that the failing test needs
 * there would have broken this call.
 *
 * @param input includes, as the expected value, the result that the call gave
 * @param sameResult whether that is the result which the failing test rejected
 */
public record Witness(Evaluation input, boolean sameResult) {

  /** The terms in the conflict that this call relies on, with the values of the failing call. */
  Set<Term> vouchesFor(Term conflict, Problem problem) {
    Evaluation failing = problem.input();
    boolean relies =
        problem.comparesResult(conflict)
            ? sameResult
            : isAsClose(conflict, failing) && isDecisive(conflict, problem.root());
    if (!relies) {
      return Set.of();
    }
    return input.flowOf(conflict).terms().stream()
        .filter(term -> input.of(term).equals(failing.of(term)))
        .collect(Collectors.toSet());
  }

  private boolean isDecisive(Term conflict, Term root) {
    return input.reversing(conflict).of(root).equals(!input.isTrue(root));
  }

  /** Whether moving a threshold far enough for the failing call would carry this one across too. */
  private boolean isAsClose(Term conflict, Evaluation failing) {
    if (!input.of(conflict).equals(failing.of(conflict))) {
      return false;
    }
    if (conflict.op().isOrdering()) {
      return margin(conflict, input) <= margin(conflict, failing);
    }
    return conflict.operands().stream().allMatch(each -> input.of(each).equals(failing.of(each)));
  }

  private static double margin(Term comparison, Evaluation values) {
    return Math.abs(
        Arithmetic.number(values.of(comparison.operand(0))).doubleValue()
            - Arithmetic.number(values.of(comparison.operand(1))).doubleValue());
  }
}
