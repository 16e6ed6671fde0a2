package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.observe.Solo;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses which mutants meet which failing tests next, the most telling first. */
final class FailingTests {
  /** Suspicion can mislead, so this much of it is spread evenly when experiments are ordered. */
  private static final double DOUBT = 0.25;

  private static final int FAILING_SAMPLE = 3;
  private static final int COLD_ROWS = 150;

  private final Tests tests;
  private final Matrix matrix;
  private final boolean full;
  private final int sites;

  /** Slow tests leave time for few experiments, so those go wide and are planned again sooner. */
  private final boolean hasFewRuns;

  /** Sites that get class loaders whatever their suspicion, since nothing cheaper has helped. */
  private final Set<Integer> lastResort = new HashSet<>();

  FailingTests(Tests tests, Matrix matrix, int sites, boolean full) {
    this.tests = tests;
    this.matrix = matrix;
    this.sites = sites;
    this.full = full;
    hasFewRuns = tests.steadySolos().stream().allMatch(Solo::isSlow);
  }

  /** Of the time that is left, what the untried mutants get before the plan is revised. */
  double firstShare() {
    return hasFewRuns ? 0.35 : 0.6;
  }

  void fallBackOn(Collection<Integer> slice) {
    lastResort.clear();
    lastResort.addAll(slice);
  }

  /**
   * One test for each untried mutant.
   *
   * @param depth how many of a site's mutants are considered
   */
  List<Job> first(Map<Integer, Double> suspicion, int depth) {
    return jobs(suspicion, row -> row.cells.isEmpty() && row.ordinal < depth, 1);
  }

  /** Another test for those that left the failure as it was, or only changed it. */
  List<Job> second(Map<Integer, Double> suspicion) {
    return jobs(suspicion, FailingTests::deservesSecondTest, 1);
  }

  /** Every test for those that helped one. */
  List<Job> remaining(Map<Integer, Double> suspicion) {
    return jobs(suspicion, FailingTests::isPromising, Integer.MAX_VALUE);
  }

  private static boolean deservesSecondTest(Row row) {
    return !row.cells.isEmpty()
        && row.cells.size() < FAILING_SAMPLE
        && row.changed()
            .allMatch(
                cell -> cell.change() == Change.DIFFERENT && cell.verdict() != Verdict.RAN_AWAY);
  }

  /**
   * A class loader costs as much as a hundred plain runs, so a site earns them with its suspicion.
   */
  private boolean isAffordable(Row row, @Nullable Double share) {
    return share != null
        && (!row.cold
            || row.mutation == null
            || full
            || row.ordinal + 1 < share * COLD_ROWS
            || lastResort.contains(row.site));
  }

  private static boolean isPromising(Row row) {
    return row.changed()
        .anyMatch(
            cell ->
                cell.change() == Change.FIXED
                    || cell.change() == Change.LATER
                    || cell.change() == Change.CLOSER);
  }

  private List<Job> jobs(Map<Integer, Double> suspicion, Predicate<Row> wanted, int most) {
    List<Integer> failing =
        tests.steadySolos().stream()
            .map(Solo::test)
            .sorted(Comparator.comparingLong(tests::micros))
            .toList();
    // Where one mutant fixes a test, another may be the repair.
    Set<Integer> fixing =
        matrix.rows().stream().filter(Row::fixes).map(row -> row.site).collect(Collectors.toSet());
    // Time goes to a likely site's unlikely mutants only after the next site's likely ones.
    ToDoubleFunction<Row> worth =
        row ->
            Math.sqrt(suspicion.getOrDefault(row.site, 0.0) + DOUBT / sites)
                * (fixing.contains(row.site) ? 3 : 1)
                / (row.ordinal + (hasFewRuns ? 1 : 3))
                / (row.cold && row.mutation != null ? 4 : 1);
    return matrix.rows().stream()
        .filter(
            row -> !row.refused && isAffordable(row, suspicion.get(row.site)) && wanted.test(row))
        .sorted(Comparator.comparingDouble(worth).reversed())
        .map(
            row ->
                Job.of(
                    row,
                    failing.stream()
                        .filter(test -> row.isReachedBy(test) && !row.cells.containsKey(test))
                        // Every test of a Spring context reads every key, so a sample would miss
                        // fixes.
                        .limit(row.mutation == null ? Integer.MAX_VALUE : most)
                        .toList()))
        .filter(job -> !job.tests().isEmpty())
        // A fresh loader saves a slow test the control, and the confirmation of a fix.
        .map(job -> job.tests().stream().anyMatch(tests::isSlow) ? job.cold() : job)
        .toList();
  }
}
