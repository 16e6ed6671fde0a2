package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The values of terms for one input, bottom-up: the paper's first labelling. */
public final class Evaluation {
  private final Map<String, Object> inputs;
  private final Map<Term, Object> values;

  /** A variable that is not among the inputs is {@link Unknown}. */
  public Evaluation(Map<String, Object> inputs) {
    this(inputs, Map.of());
  }

  private Evaluation(Map<String, Object> inputs, Map<Term, ?> forced) {
    this.inputs = inputs;
    this.values = new HashMap<>(forced);
  }

  /** The same input, where these terms have these values for all of their parents. */
  Evaluation forcing(Map<Term, ?> forced) {
    return new Evaluation(inputs, forced);
  }

  /** The same input, with one subformula's label reversed. */
  Evaluation reversing(Term formula) {
    return forcing(Map.of(formula, !isTrue(formula)));
  }

  public Object of(Term term) {
    Object value = values.get(term);
    if (value == null) {
      value = compute(term);
      values.put(term, value);
    }
    return value;
  }

  boolean isTrue(Term formula) {
    return of(formula).equals(true);
  }

  boolean isBoolean(Term term) {
    return of(term) instanceof Boolean;
  }

  /** The side of a choice that this input takes. */
  Term taken(Term choice) {
    return choice.operand(isTrue(choice.operand(0)) ? 1 : 2);
  }

  private Object compute(Term term) {
    return switch (term.op()) {
      case CONSTANT -> term.detail();
      case VARIABLE -> inputs.getOrDefault((String) term.detail(), Unknown.VALUE);
      case CHOICE -> isBoolean(term.operand(0)) ? of(taken(term)) : Unknown.VALUE;
      default -> {
        List<Object> operands = new ArrayList<>(term.operands().size());
        for (Term operand : term.operands()) {
          operands.add(of(operand));
        }
        yield Arithmetic.apply(term.op(), term.detail(), operands);
      }
    };
  }

  /**
   * What a subformula consists of for this input.
   *
   * @param terms itself and, for a leaf, the terms whose values went into it
   * @param conditions those that chose between values, outermost first
   * @param operands other Boolean terms in it, as on the sides of {@code ==}
   */
  record Flow(Set<Term> terms, Set<Term> conditions, Set<Term> operands) {}

  Flow flowOf(Term formula) {
    Flow flow = new Flow(new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
    if (formula.isConnective()) {
      flow.terms().add(formula);
    } else {
      follow(formula, flow);
    }
    return flow;
  }

  private void follow(Term term, Flow flow) {
    if (!flow.terms().add(term)) {
      return;
    }
    if (term.op() == Op.CHOICE) {
      flow.conditions().add(term.operand(0));
    }
    for (Term operand : sourcesOf(term)) {
      if (isBoolean(operand) && !operand.isFixed()) {
        flow.operands().add(operand);
      } else {
        follow(operand, flow);
      }
    }
  }

  private List<Term> sourcesOf(Term term) {
    List<Term> all = term.operands();
    return switch (term.op()) {
      case CHOICE -> isBoolean(all.get(0)) ? List.of(taken(term)) : List.of();
      case ELEMENT ->
          Arithmetic.inBounds(of(all.get(0)), all.size() - 1)
              ? List.of(all.get(0), all.get(Arithmetic.intOf(of(all.get(0))) + 1))
              : all.subList(0, 1);
      // The line that made an object is not a source of the values in its fields.
      case GIVEN ->
          all.stream()
              .filter(each -> each.equals(all.get(0)) || !(of(each) instanceof Reference))
              .toList();
      default -> all;
    };
  }
}
