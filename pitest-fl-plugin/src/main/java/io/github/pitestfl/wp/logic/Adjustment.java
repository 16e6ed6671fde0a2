package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Another value for one constant, with which every failing input satisfies its precondition and no
 * passing call changes. A threshold can be wrong by any amount, which mutants can only guess.
 *
 * @param witnesses how many passing calls depend on the constant
 */
public record Adjustment(Origin origin, Object from, Object to, int witnesses) {

  /**
   * @param failing made with the same {@link Terms}
   * @param passing for the first failing input; asked for only if some value fixes them all
   */
  public static List<Adjustment> search(
      List<Diagnosis> failing, Predicate<Origin> suspect, Supplier<List<Witness>> passing) {
    Problem first = failing.get(0).problem();
    Set<Term> constants = new LinkedHashSet<>();
    for (Term conflict : failing.get(0).conflicts()) {
      first.input().flowOf(conflict).terms().stream()
          .filter(term -> isConstant(term) && first.input().of(term) instanceof Number)
          .filter(term -> suspect.test(Objects.requireNonNull(term.origin())))
          .forEach(constants::add);
    }
    List<Adjustment> found = new ArrayList<>();
    for (Term constant : constants) {
      Object from = first.input().of(constant);
      candidates(constant, failing).stream()
          .filter(to -> failing.stream().allMatch(each -> isFixed(each.problem(), constant, to)))
          .findFirst()
          .ifPresent(
              to -> {
                int witnesses = unchanged(passing.get(), first, constant, to);
                if (witnesses >= 0) {
                  found.add(
                      new Adjustment(
                          Objects.requireNonNull(constant.origin()), from, to, witnesses));
                }
              });
    }
    return found;
  }

  /** A literal, or a field or table entry as it was written before the call. */
  private static boolean isConstant(Term term) {
    return term.origin() != null
        && (term.op() == Op.CONSTANT
            || (term.op() == Op.NAMED
                && term.operand(0).op() == Op.VARIABLE
                && !term.detail().equals("")));
  }

  /** The values around which a comparison in conflict turns, the nearest first. */
  private static List<Object> candidates(Term constant, List<Diagnosis> failing) {
    Object original = failing.get(0).problem().input().of(constant);
    double now = Arithmetic.number(original).doubleValue();
    Set<Double> values =
        new TreeSet<>(
            Comparator.<Double>comparingDouble(value -> Math.abs(value - now))
                .thenComparing(Comparator.naturalOrder()));
    for (Diagnosis diagnosis : failing) {
      Evaluation input = diagnosis.problem().input();
      Evaluation moved = input.forcing(Map.of(constant, like(original, now + 1)));
      for (Term conflict : diagnosis.conflicts()) {
        double gap = conflict.op().isComparison() ? gap(conflict, input) : Double.NaN;
        double turning = Double.isNaN(gap) ? gap : now - gap / (gap(conflict, moved) - gap);
        if (Double.isFinite(turning)) {
          values.addAll(List.of(turning - 1, turning, turning + 1));
        }
      }
    }
    return values.stream().map(value -> like(original, value)).distinct().toList();
  }

  private static double gap(Term comparison, Evaluation values) {
    Object left = values.of(comparison.operand(0));
    Object right = values.of(comparison.operand(1));
    return Arithmetic.isNumber(left) && Arithmetic.isNumber(right)
        ? Arithmetic.number(left).doubleValue() - Arithmetic.number(right).doubleValue()
        : Double.NaN;
  }

  private static Object like(Object original, double value) {
    return Arithmetic.apply(Op.CAST, Arithmetic.typeOf(original), List.of(value));
  }

  private static boolean isFixed(Problem problem, Term constant, Object value) {
    return problem.input().forcing(Map.of(constant, value)).isTrue(problem.root());
  }

  /** How many of the calls depend on the constant; negative if one of them rules the value out. */
  private static int unchanged(
      List<Witness> passing, Problem failing, Term constant, Object value) {
    Term root = failing.root();
    int dependent = 0;
    for (Witness witness : passing) {
      Evaluation input = witness.input();
      if (input.forcing(Map.of(constant, Unknown.VALUE)).of(root) == Unknown.VALUE) {
        // A field that differs from call to call is no constant.
        if (!input.of(constant).equals(failing.input().of(constant))
            || !input.forcing(Map.of(constant, value)).of(root).equals(input.of(root))) {
          return -1;
        }
        dependent++;
      }
    }
    return dependent;
  }
}
