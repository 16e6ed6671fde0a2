package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The precondition as the paper draws it: a graph of {@code and}, {@code or}, {@code not} and
 * leaves, with both labels. A leaf in conflict is split at each choice that the failing input made
 * in it; every other leaf stays whole, which keeps the graph linear.
 */
public final class Formula {
  public static final int MAX_NODES = 2_000;

  /**
   * One subformula. A label that is not known counts as false.
   *
   * @param children indexes of earlier nodes
   */
  public record Node(
      String text,
      List<Integer> children,
      Set<Origin> origins,
      boolean structural,
      boolean observed,
      boolean needed) {}

  private final Evaluation input;
  private final Set<Term> conflicts;
  private final Printer printer;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Term, Integer> indexes = new HashMap<>();

  Formula(Evaluation input, Set<Term> conflicts, Printer printer) {
    this.input = input;
    this.conflicts = conflicts;
    this.printer = printer;
  }

  List<Node> nodesOf(Term root) {
    indexOf(root);
    return nodes;
  }

  static void checkSize(int nodes) {
    if (nodes > MAX_NODES) {
      throw new Abstention("the graph passes the limit of " + MAX_NODES + " nodes");
    }
  }

  static Set<Origin> originsOf(Collection<Term> terms) {
    Set<Origin> origins = new LinkedHashSet<>();
    for (Term term : terms) {
      if (term.origin() != null) {
        origins.add(term.origin());
      }
    }
    return origins;
  }

  private int indexOf(Term formula) {
    Integer index = indexes.get(formula);
    if (index == null) {
      index = formula.isConnective() ? connective(formula) : leaf(formula);
      indexes.put(formula, index);
    }
    return index;
  }

  private int connective(Term formula) {
    List<Integer> children = formula.operands().stream().map(this::indexOf).toList();
    if (formula.op() == Op.CHOICE) {
      return ifRule(children.get(0), children.get(1), children.get(2));
    }
    String text =
        switch (formula.op()) {
          case AND -> "and";
          case OR -> "or";
          case NOT -> "not";
          default -> printer.print(formula, input, false);
        };
    boolean structural = formula.origin() == null;
    return add(formula, text, children, structural, input, conflicts.contains(formula));
  }

  private int leaf(Term formula) {
    String text = printer.print(formula, input, false);
    if (!conflicts.contains(formula)) {
      return add(formula, text, List.of(), false, input, false);
    }
    Evaluation.Flow flow = input.flowOf(formula);
    List<Integer> operands = flow.operands().stream().map(this::indexOf).toList();
    int index = add(formula, text, operands, false, input, true);
    List<Term> conditions = new ArrayList<>(flow.conditions());
    for (int i = conditions.size() - 1; i >= 0; i--) {
      Term condition = conditions.get(i);
      Evaluation reversed = input.reversing(condition);
      int other =
          add(formula, printer.print(formula, reversed, false), List.of(), false, reversed, false);
      index =
          input.isTrue(condition)
              ? ifRule(indexOf(condition), index, other)
              : ifRule(indexOf(condition), other, index);
    }
    return index;
  }

  private int ifRule(int condition, int then, int otherwise) {
    Node test = nodes.get(condition);
    int not = structural("not", List.of(condition), !test.observed(), !test.needed());
    int left = or(not, then);
    int right = or(condition, otherwise);
    Node a = nodes.get(left);
    Node b = nodes.get(right);
    return structural(
        "and", List.of(left, right), a.observed() && b.observed(), a.needed() && b.needed());
  }

  private int or(int left, int right) {
    Node a = nodes.get(left);
    Node b = nodes.get(right);
    return structural(
        "or", List.of(left, right), a.observed() || b.observed(), a.needed() || b.needed());
  }

  private int structural(String text, List<Integer> children, boolean observed, boolean needed) {
    return add(new Node(text, children, Set.of(), true, observed, needed));
  }

  private int add(
      Term formula,
      String text,
      List<Integer> children,
      boolean structural,
      Evaluation values,
      boolean conflict) {
    boolean observed = values.isTrue(formula);
    Set<Origin> origins = originsOf(values.flowOf(formula).terms());
    return add(new Node(text, children, origins, structural, observed, observed != conflict));
  }

  private int add(Node node) {
    nodes.add(node);
    checkSize(nodes.size());
    return nodes.size() - 1;
  }
}
