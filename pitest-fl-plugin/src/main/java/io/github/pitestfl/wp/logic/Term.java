package io.github.pitestfl.wp.logic;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression or formula. {@link Terms} makes each only once, so equal terms are identical. */
public final class Term {
  private final Op op;
  private final Object detail;
  private final @Nullable Origin origin;
  private final List<Term> operands;

  /** The numbers of the variables in it. Never changed. */
  final BitSet variables;

  final int depth;

  Term(Op op, Object detail, @Nullable Origin origin, List<Term> operands, BitSet variables) {
    this.op = op;
    this.detail = detail;
    this.origin = origin;
    this.operands = operands;
    this.variables = variables;
    int deepest = 0;
    for (Term operand : operands) {
      deepest = Math.max(deepest, operand.depth);
    }
    this.depth = deepest + 1;
  }

  public Op op() {
    return op;
  }

  /** What the operator needs besides operands; see {@link Op}. */
  public Object detail() {
    return detail;
  }

  /** Null for what no line of the program wrote: inputs, the postcondition, structure. */
  public @Nullable Origin origin() {
    return origin;
  }

  public List<Term> operands() {
    return operands;
  }

  Term operand(int index) {
    return operands.get(index);
  }

  /** Whether it is given from outside, so that no change to the program could alter it. */
  boolean isFixed() {
    return op == Op.VARIABLE || op == Op.GIVEN || (op == Op.CONSTANT && origin == null);
  }

  /** For a Boolean term: whether its label comes from its operands' labels, unlike a leaf's. */
  boolean isConnective() {
    return switch (op) {
      case AND, OR, NOT, CHOICE -> true;
      case NAMED -> !operand(0).isFixed();
      default -> false;
    };
  }
}
