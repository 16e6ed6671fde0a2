package io.github.pitestfl.plan;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.mutate.Mutators;
import io.github.pitestfl.mutate.Symptoms;
import io.github.pitestfl.observe.InlinedConstant;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;

/** The rows of the kill matrix: made site by site, and turned into evidence on demand. */
final class Matrix {
  private final Observation observation;
  private final Evidence observed;
  private final Tests tests;
  private final Mutators mutators;
  private final Set<String> operators;
  private final IntFunction<List<ValueMutant>> values;
  private final List<Row> rows = new ArrayList<>();
  private final Set<Integer> opened = new HashSet<>();
  private final IdentityHashMap<List<Integer>, List<Integer>> runnable = new IdentityHashMap<>();

  Matrix(
      Observation observation,
      Evidence observed,
      Tests tests,
      Sources sources,
      Set<String> operators,
      IntFunction<List<ValueMutant>> values) {
    this.observation = observation;
    this.observed = observed;
    this.tests = tests;
    this.operators = operators;
    this.values = values;
    List<Failure> failures =
        observed.explainedTests().stream()
            .map(test -> observed.tests().get(test).failure())
            .filter(Objects::nonNull)
            .toList();
    mutators = new Mutators(observation.program().classes(), sources, Symptoms.of(failures));
  }

  List<Row> rows() {
    return rows;
  }

  void addRowsOf(int site) {
    opened.add(site);
    int ordinal = 0;
    for (ValueMutant value : values.apply(site)) {
      List<Integer> reach = runnable(observed.sites().get(site).tests());
      rows.add(
          new Row(rows.size(), site, value.edit(), reach, null, value.overlay(), true, ordinal++));
      rows.get(rows.size() - 1).depth = value.depth();
    }
    if (observed.sites().get(site).has(Trait.GENERATED)
        || observed.sites().get(site).kind() == Site.Kind.KEY) {
      return;
    }
    observation.lines().constantAt(site).ifPresent(constant -> addRowsOf(site, constant));
    List<Map.Entry<Integer, Mutation>> found = new ArrayList<>();
    for (int id : observation.lines().blocksOf(site)) {
      mutationsOf(id).forEach(mutation -> found.add(Map.entry(id, mutation)));
    }
    found.sort(
        Comparator.comparingInt(
            each -> Mutators.OPERATORS.indexOf(each.getValue().edit().operator())));
    for (Map.Entry<Integer, Mutation> each : found) {
      int block = each.getKey();
      List<Integer> reach = runnable(requireNonNull(observation.reach().byBlock().get(block)));
      boolean cold = isCold(block, reach);
      rows.add(
          new Row(
              rows.size(),
              siteOf(each.getValue(), site),
              each.getValue().edit(),
              reach,
              each.getValue(),
              Map.of(),
              cold,
              ordinal++));
    }
  }

  /** The site that it was found at, or the next one where its text stands on that line. */
  private int siteOf(Mutation mutation, int found) {
    List<Site> sites = observed.sites();
    boolean onNext =
        found + 1 < sites.size()
            && sites.get(found + 1).line() == mutation.line()
            && sites.get(found + 1).file().equals(sites.get(found).file());
    return onNext ? found + 1 : found;
  }

  /** Another value for a constant takes its place at every use. */
  private void addRowsOf(int site, InlinedConstant constant) {
    Map<String, List<Mutation>> byValue = new LinkedHashMap<>();
    boolean cold = false;
    for (InlinedConstant.Use use : constant.uses()) {
      List<Integer> reaching = observation.reach().byBlock().getOrDefault(use.block(), List.of());
      cold |= isCold(use.block(), reaching);
      mutationsOf(use.block()).stream()
          .filter(
              each -> use.loads().contains(each.at()) && each.edit().operator().equals("constant"))
          .forEach(
              each -> byValue.computeIfAbsent(each.edit().to(), to -> new ArrayList<>()).add(each));
    }
    int loads = constant.uses().stream().mapToInt(use -> use.loads().size()).sum();
    List<Integer> reach = runnable(observed.sites().get(site).tests());
    int ordinal = 0;
    for (List<Mutation> parts : byValue.values()) {
      if (parts.size() == loads) {
        Mutation mutation = Mutation.together(parts);
        rows.add(
            new Row(
                rows.size(), site, mutation.edit(), reach, mutation, Map.of(), cold, ordinal++));
      }
    }
  }

  private List<Mutation> mutationsOf(int id) {
    Block block = observation.program().block(id);
    int inMethod = id - observation.program().firstBlock(block.className(), block.method());
    return mutators.of(block.className(), block.method(), inMethod).stream()
        .filter(each -> operators.contains(each.edit().operator()))
        .toList();
  }

  private boolean isCold(int block, List<Integer> reach) {
    return tests.steadySolos().stream()
        .anyMatch(
            solo -> Collections.binarySearch(reach, solo.test()) >= 0 && !solo.runsWarm(block));
  }

  private List<Integer> runnable(List<Integer> reaching) {
    return runnable.computeIfAbsent(
        reaching,
        all -> all.stream().filter(test -> tests.passes(test) || tests.isExplained(test)).toList());
  }

  /** The rows that {@link #evidence} holds as mutants, in the same order. */
  List<Row> tried() {
    return rows.stream().filter(row -> !row.cells.isEmpty()).toList();
  }

  /**
   * Also marks the sites whose mutants did not all get a turn, since those have no row to say so.
   */
  Evidence lastEvidence() {
    Set<Integer> exhausted = new HashSet<>(opened);
    rows.stream()
        .filter(row -> row.cells.isEmpty() && !row.refused && row.edit.isProgram())
        .forEach(row -> exhausted.remove(row.site));
    List<Site> sites = new ArrayList<>();
    for (Site site : observed.sites()) {
      sites.add(exhausted.contains(sites.size()) ? site : site.with(Trait.UNTRIED));
    }
    return evidence(sites);
  }

  Evidence evidence() {
    return evidence(observed.sites());
  }

  private Evidence evidence(List<Site> sites) {
    IdentityHashMap<List<Integer>, Integer> reachIds = new IdentityHashMap<>();
    List<List<Integer>> reach = new ArrayList<>();
    List<Mutant> mutants = new ArrayList<>();
    for (Row row : tried()) {
      if (reachIds.putIfAbsent(row.reach, reach.size()) == null) {
        reach.add(row.reach);
      }
      List<Integer> unchanged = new ArrayList<>();
      List<Cell> changed = new ArrayList<>();
      row.cells.forEach(
          (test, cell) -> {
            if (tests.isSteady(test)) {
              cell.ifPresentOrElse(changed::add, () -> unchanged.add(test));
            }
          });
      int instruction = row.mutation == null ? 0 : row.mutation.at() + 1;
      boolean confirmed =
          row.confirmed && changed.stream().anyMatch(cell -> cell.change() == Change.FIXED);
      mutants.add(
          new Mutant(
              row.site,
              row.edit,
              instruction,
              requireNonNull(reachIds.get(row.reach)),
              unchanged,
              changed,
              confirmed));
    }
    List<TestCase> cases = new ArrayList<>(observed.tests());
    tests
        .unsteady()
        .forEach(
            (index, why) -> {
              TestCase test = cases.get(index);
              cases.set(
                  index,
                  new TestCase(
                      test.id(), test.verdict(), test.micros(), test.path(), test.failure(), why));
            });
    return new Evidence(
        observed.formatVersion(),
        observed.run(),
        sites,
        cases,
        reach,
        mutants,
        observed.traces(),
        observed.preconditions(),
        observed.patches(),
        observed.notes());
  }
}
