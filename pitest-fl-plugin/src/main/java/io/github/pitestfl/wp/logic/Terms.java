package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes terms, sharing equal ones, and abstains once there are too many. */
public final class Terms {
  public static final int MAX_TERMS = 50_000;
  private static final int MAX_DEPTH = 400;

  private record Key(Op op, Object detail, @Nullable Origin origin, List<Term> operands) {}

  private final Map<Key, Term> made = new HashMap<>();
  private final List<Term> variables = new ArrayList<>();

  public int size() {
    return made.size();
  }

  public Term constant(Object value) {
    return of(Op.CONSTANT, value, null, List.of());
  }

  public Term variable(String name) {
    return of(Op.VARIABLE, name, null, List.of());
  }

  public Term of(Op op, @Nullable Origin origin, Term... operands) {
    return of(op, "", origin, List.of(operands));
  }

  public Term of(Op op, Object detail, @Nullable Origin origin, List<Term> operands) {
    Key key = new Key(op, detail, origin, operands);
    Term term = made.get(key);
    if (term != null) {
      return term;
    }
    BitSet used = new BitSet();
    for (Term operand : operands) {
      used.or(operand.variables);
    }
    term = new Term(op, detail, origin, operands, used);
    if (op == Op.VARIABLE) {
      used.set(variables.size());
      variables.add(term);
    }
    if (made.size() >= MAX_TERMS || term.depth > MAX_DEPTH) {
      throw new Abstention(
          "the formula passes the limit of %d terms, nested %d deep"
              .formatted(MAX_TERMS, MAX_DEPTH));
    }
    made.put(key, term);
    return term;
  }

  /** {@code (!condition or then) and (condition or otherwise)}, as one term. */
  Term choice(Term condition, Term then, Term otherwise) {
    if (then.equals(otherwise)) {
      return then;
    }
    if (then.equals(constant(true)) && otherwise.equals(constant(false))) {
      return condition;
    }
    return of(Op.CHOICE, null, condition, then, otherwise);
  }

  Term variable(int number) {
    return variables.get(number);
  }

  /** Replaces all the variables at once. */
  Term substitute(Term term, Map<Term, Term> values) {
    BitSet replaced = new BitSet();
    values.keySet().forEach(variable -> replaced.or(variable.variables));
    return substitute(term, replaced, new HashMap<>(values));
  }

  private Term substitute(Term term, BitSet replaced, Map<Term, Term> done) {
    if (!term.variables.intersects(replaced)) {
      return term;
    }
    Term result = done.get(term);
    if (result == null) {
      List<Term> operands = new ArrayList<>(term.operands().size());
      for (Term operand : term.operands()) {
        operands.add(substitute(operand, replaced, done));
      }
      result = of(term.op(), term.detail(), term.origin(), operands);
      done.put(term, result);
    }
    return result;
  }
}
