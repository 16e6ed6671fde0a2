package io.github.pitestfl.wp.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The conflicts between a failing input and its weakest precondition. */
public final class Diagnosis {
  private static final int MAX_ALTERNATIVES = 6;

  private final Problem problem;
  private final Labelling labelling;
  private final Printer printer;

  /** Abstains unless the input makes the precondition false. */
  public Diagnosis(Problem problem) {
    if (!problem.input().of(problem.root()).equals(false)) {
      throw new Abstention("the formula does not reproduce the failure");
    }
    this.problem = problem;
    this.labelling = new Labelling(problem.root(), problem.input());
    this.printer = new Printer(problem.labels());
  }

  Problem problem() {
    return problem;
  }

  Set<Term> conflicts() {
    return labelling.conflicts();
  }

  /** The labelled graph, children before parents. */
  public List<Formula.Node> nodes() {
    return new Formula(problem.input(), labelling.conflicts(), printer).nodesOf(problem.root());
  }

  /** Whether all that could change is values that were only observed. */
  public boolean restsOn(Set<Term> observed) {
    List<Term> leaves =
        labelling.conflicts().stream().filter(each -> !each.isConnective()).toList();
    return !leaves.isEmpty() && leaves.stream().allMatch(leaf -> observed.contains(sourceOf(leaf)));
  }

  private Term sourceOf(Term leaf) {
    Term term = problem.comparesResult(leaf) ? leaf.operand(0) : leaf;
    while (Set.of(Op.NAMED, Op.CAST, Op.GIVEN, Op.CHOICE).contains(term.op())) {
      term = term.op() == Op.CHOICE ? problem.input().taken(term) : term.operand(0);
    }
    return term;
  }

  /** The paper's suspects: the lines of all conflicts. */
  public Set<Origin> inConflict() {
    Set<Origin> lines = new LinkedHashSet<>();
    labelling.conflicts().forEach(conflict -> lines.addAll(linesOf(conflict)));
    return lines;
  }

  /**
   * The lines in conflict that could make the test pass alone, less those that a witness clears.
   */
  public Set<Origin> sufficient(List<Witness> witnesses) {
    return alone(problem.root(), conflict -> open(conflict, witnesses), new HashMap<>());
  }

  /** Where several children must change at once, a line has to be in each of them. */
  private Set<Origin> alone(
      Term conflict, Function<Term, Set<Origin>> own, Map<Term, Set<Origin>> done) {
    Set<Origin> lines = done.get(conflict);
    if (lines != null) {
      return lines;
    }
    Labelling.Change change = labelling.changeOf(conflict);
    List<Set<Origin>> below =
        change.children().stream().map(child -> alone(child, own, done)).toList();
    lines = new HashSet<>();
    below.forEach(lines::addAll);
    if (change.all()) {
      below.forEach(lines::retainAll);
    }
    lines.addAll(own.apply(conflict));
    done.put(conflict, lines);
    return lines;
  }

  private Set<Origin> linesOf(Term conflict) {
    return Formula.originsOf(problem.input().flowOf(conflict).terms());
  }

  private Set<Origin> open(Term conflict, List<Witness> witnesses) {
    Set<Term> open = new HashSet<>(problem.input().flowOf(conflict).terms());
    open.removeIf(term -> term.origin() == null);
    for (int i = 0; i < witnesses.size() && !open.isEmpty(); i++) {
      open.removeAll(witnesses.get(i).vouchesFor(conflict, problem));
    }
    return Formula.originsOf(open);
  }

  /** What would have to hold, told through the conflicts on lines that remain suspect. */
  public String explanation(Predicate<Set<Origin>> hasSuspect) {
    Set<Term> shown = new HashSet<>();
    for (Term conflict : labelling.conflicts()) {
      Set<Origin> lines = linesOf(conflict);
      if (lines.isEmpty() || hasSuspect.test(lines)) {
        shown.add(conflict);
      }
    }
    List<String> ways = new ArrayList<>(waysToChange(problem.root(), shown, new HashSet<>()));
    int count = Math.min(ways.size(), MAX_ALTERNATIVES);
    boolean exhaustive = count == ways.size() && shown.size() == labelling.conflicts().size();
    return "For this input, the test %s %s."
        .formatted(
            exhaustive ? "passes only if" : "would pass if",
            String.join(" or ", ways.subList(0, count)));
  }

  private Set<String> waysToChange(Term conflict, Set<Term> shown, Set<Term> told) {
    Set<String> ways = new LinkedHashSet<>();
    Labelling.Change change = labelling.changeOf(conflict);
    if (!told.add(conflict)) {
      return ways;
    }
    Set<String> below = new LinkedHashSet<>();
    change.children().forEach(child -> below.addAll(waysToChange(child, shown, told)));
    if (change.all() && change.children().size() > 1 && !below.isEmpty()) {
      return Set.of(
          change.children().stream()
              .map(this::need)
              .collect(Collectors.joining(" and ", "both ", "")));
    }
    boolean speaksForItself =
        !conflict.isConnective()
            || (below.isEmpty() && (conflict.origin() != null || conflict.equals(problem.root())));
    if (speaksForItself && shown.contains(conflict)) {
      ways.add(need(conflict));
    }
    ways.addAll(below);
    return ways;
  }

  private String need(Term conflict) {
    Evaluation input = problem.input();
    return "`" + printer.print(conflict, input, input.isTrue(conflict)) + "`";
  }
}
