package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The conflicts between a failing input and its weakest precondition. */
public final class Diagnosis {
  private static final int MAX_ALTERNATIVES = 6;

  private final Problem problem;
  private final Labelling labelling;
  private final Printer printer;

  /** For each conflict, the terms in it that a line wrote and no passing call has cleared. */
  private final Map<Term, Set<Term>> suspects = new LinkedHashMap<>();

  private final Set<Term> cleared = new HashSet<>();

  /** Abstains unless the input makes the precondition false. */
  public Diagnosis(Problem problem) {
    if (!problem.input().of(problem.root()).equals(false)) {
      throw new Abstention("the formula does not reproduce the failure");
    }
    this.problem = problem;
    this.labelling = new Labelling(problem.root(), problem.input());
    this.printer = new Printer(problem.labels());
    labelling.conflicts().forEach(conflict -> suspects.put(conflict, writtenIn(conflict)));
  }

  /**
   * Whether the only way to pass is for something that was only observed to have been different.
   */
  public boolean restsOn(Set<Term> observed) {
    return labelling.conflicts().stream()
        .filter(conflict -> !conflict.isConnective())
        .allMatch(leaf -> isOnly(observed, leaf));
  }

  private boolean isOnly(Set<Term> observed, Term leaf) {
    Term term = problem.comparesResult(leaf) ? leaf.operand(0) : leaf;
    while (Set.of(Op.NAMED, Op.CAST, Op.GIVEN, Op.CHOICE).contains(term.op())) {
      term = term.op() == Op.CHOICE ? problem.input().taken(term) : term.operand(0);
    }
    return observed.contains(term);
  }

  /**
   * Drops the suspects that passing calls rely on. If that leaves none, the calls differ in
   * something that the code does not look at, and all stay.
   */
  public void clear(List<Witness> witnesses) {
    Map<Term, Set<Term>> remaining = new LinkedHashMap<>();
    suspects.forEach(
        (conflict, terms) -> {
          Set<Term> open = new LinkedHashSet<>(terms);
          for (int i = 0; i < witnesses.size() && !open.isEmpty(); i++) {
            open.removeAll(witnesses.get(i).vouchesFor(conflict, problem));
          }
          remaining.put(conflict, open);
        });
    if (remaining.values().stream().allMatch(Set::isEmpty)) {
      return;
    }
    remaining.forEach(
        (conflict, open) -> {
          if (open.isEmpty() && !writtenIn(conflict).isEmpty()) {
            cleared.add(conflict);
          }
        });
    suspects.putAll(remaining);
  }

  public Set<Origin> suspects() {
    return Formula.originsOf(suspects.values().stream().flatMap(Set::stream).toList());
  }

  /** The labelled graph, children before parents. */
  public List<Formula.Node> nodes() {
    return new Formula(problem.input(), labelling.conflicts(), printer).nodesOf(problem.root());
  }

  public String explanation() {
    List<String> ways = new ArrayList<>(waysToChange(problem.root(), new HashSet<>()));
    if (ways.isEmpty()) {
      return "For this input, the test passes only if the conditions are combined in another way.";
    }
    int shown = Math.min(ways.size(), MAX_ALTERNATIVES);
    return "For this input, the test passes only if "
        + String.join(" or ", ways.subList(0, shown))
        + (shown < ways.size() ? ", or in " + (ways.size() - shown) + " more ways" : "")
        + (cleared.isEmpty() ? "." : ", leaving aside what passing tests rely on.");
  }

  private Set<String> waysToChange(Term conflict, Set<Term> told) {
    Set<String> ways = new LinkedHashSet<>();
    if (!told.add(conflict)) {
      return ways;
    }
    Labelling.Change change = labelling.changeOf(conflict);
    boolean atBottom = !conflict.isConnective() || change.children().isEmpty();
    if (change.all() && change.children().size() > 1) {
      ways.add(
          change.children().stream()
              .map(this::need)
              .collect(Collectors.joining(" and ", "(", ")")));
      return ways;
    }
    if (atBottom && !cleared.contains(conflict)) {
      ways.add(need(conflict));
    }
    change.children().forEach(child -> ways.addAll(waysToChange(child, told)));
    return ways;
  }

  private String need(Term conflict) {
    Evaluation input = problem.input();
    return "`" + printer.print(conflict, input, input.isTrue(conflict)) + "`";
  }

  private Set<Term> writtenIn(Term conflict) {
    return problem.input().flowOf(conflict).terms().stream()
        .filter(term -> term.origin() != null)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
