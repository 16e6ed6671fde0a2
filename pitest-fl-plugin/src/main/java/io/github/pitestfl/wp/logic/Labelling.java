package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The second labelling: forces the root true and descends into the subformulas whose labels must
 * change. Where one child would do, each is tried, and gets its first label back if the change,
 * through its other parents, leaves the root false.
 */
final class Labelling {
  /** How a label changes: through {@code all} of these children, or through any one. */
  record Change(boolean all, List<Term> children) {}

  private final Term root;
  private final Evaluation first;
  private final Map<Term, Change> changes = new LinkedHashMap<>();

  Labelling(Term root, Evaluation first) {
    this.root = root;
    this.first = first;
    force(root, Map.of());
  }

  /** The subformulas whose two labels differ, from the root down. */
  Set<Term> conflicts() {
    return changes.keySet();
  }

  Change changeOf(Term conflict) {
    return changes.getOrDefault(conflict, new Change(false, List.of()));
  }

  /**
   * @param assumed the labels that other subformulas must get at the same time
   */
  private void force(Term formula, Map<Term, Boolean> assumed) {
    boolean needed = !first.isTrue(formula);
    Change candidates = candidates(formula, needed);
    List<Term> changed = new ArrayList<>();
    changes.put(formula, new Change(candidates.all(), changed));
    Formula.checkSize(changes.size());
    for (Term child : candidates.children()) {
      if (child.isFixed() || !first.isBoolean(child)) {
        continue;
      }
      Map<Term, Boolean> others = new HashMap<>(assumed);
      if (candidates.all()) {
        candidates.children().forEach(sibling -> others.put(sibling, needed));
      }
      others.put(child, !first.isTrue(child));
      if (first.forcing(others).isTrue(root)) {
        changed.add(child);
        others.remove(child);
        if (!changes.containsKey(child)) {
          force(child, others);
        }
      }
    }
  }

  private Change candidates(Term formula, boolean needed) {
    if (!formula.isConnective()) {
      Evaluation.Flow flow = first.flowOf(formula);
      List<Term> inside = new ArrayList<>(flow.conditions());
      inside.addAll(flow.operands());
      return new Change(false, inside);
    }
    return switch (formula.op()) {
      case AND, OR ->
          new Change(
              needed == (formula.op() == Op.AND),
              formula.operands().stream()
                  .filter(child -> !first.of(child).equals(needed))
                  .toList());
      // Of the four structural nodes, only the disjunction of the side taken has to change.
      case CHOICE -> new Change(false, List.of(first.taken(formula), formula.operand(0)));
      default -> new Change(false, formula.operands());
    };
  }
}
