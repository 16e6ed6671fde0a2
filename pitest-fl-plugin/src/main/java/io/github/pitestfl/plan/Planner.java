package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.rank.Ranker;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.source.Sources;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills the matrix: the likeliest sites first, failing tests first, and the fixes confirmed. */
public final class Planner {
  private static final int FIRST_WAVE = 40;
  private static final int WAVE_GROWTH = 3;
  private static final int LARGEST_WAVE = 1000;

  /** Among more sites than the largest wave, what each gets until all have had a turn. */
  private static final int FIRST_ROWS = 4;

  /** Suspicion can mislead, so this much of it is spread evenly when experiments are ordered. */
  private static final double DOUBT = 0.25;

  private static final int FAILING_SAMPLE = 3;
  private static final int CONFIRMED_SITES = 5;
  private static final long CHEAP_MICROS = 700_000;

  /** Even past the limit: a fix that has met no passing test says little. */
  private static final Duration LEAST_TO_SETTLE = Duration.ofMillis(300);

  private static final Duration LEAST_TO_CONFIRM = Duration.ofSeconds(5);
  private static final int COLD_ROWS = 150;
  private static final long COLD_MICROS = 30_000;

  /** Once every failure has a clean repair, sites with less suspicion than this are left alone. */
  private static final double NEGLIGIBLE = 0.001;

  private final Tests tests;
  private final Matrix matrix;
  private final Lab lab;
  private final Settings settings;
  private final int sites;

  /** Slow tests leave time for few experiments, so those go wide and are planned again sooner. */
  private final boolean hasFewRuns;

  private final List<Trace> traces;
  private final Set<Integer> visited = new HashSet<>();

  /** Sites that get class loaders whatever their suspicion, since nothing cheaper has helped. */
  private final Set<Integer> lastResort = new HashSet<>();

  /**
   * @param full whether to complete the matrix whatever it costs
   */
  public record Settings(
      boolean full, Deadline deadline, Set<String> operators, Consumer<String> console) {}

  /**
   * @param attempts gives the limits that each test was run with
   */
  public record Result(
      Evidence evidence, boolean stoppedEarly, Function<Integer, Attempt> attempts) {}

  private Planner(
      Observation observation,
      Evidence observed,
      IntFunction<List<ValueMutant>> values,
      Sources sources,
      List<Lane> lanes,
      Settings settings) {
    this.settings = settings;
    sites = observed.sites().size();
    traces = observed.traces();
    tests = new Tests(observation);
    hasFewRuns = tests.steadySolos().stream().allMatch(Solo::isSlow);
    matrix = new Matrix(observation, observed, tests, sources, settings.operators, values);
    lab =
        new Lab(
            observation.program().classes(),
            tests,
            lanes,
            settings.full,
            new Progress(settings.console));
  }

  public static Result run(
      Observation observation,
      Evidence observed,
      IntFunction<List<ValueMutant>> values,
      Sources sources,
      List<Lane> lanes,
      Settings settings) {
    Planner planner = new Planner(observation, observed, values, sources, lanes, settings);
    boolean finished = planner.explore() && planner.complete();
    planner.confirm();
    return new Result(planner.matrix.lastEvidence(), !finished, planner.tests::attempt);
  }

  /** Returns false if the time ran out. */
  private boolean explore() {
    Deadline deadline = settings.deadline;
    PassingTests passing = new PassingTests(tests, deadline.millisLeft() * 1000 / 15);
    Map<Integer, Double> prior = suspicion();
    for (int size = FIRST_WAVE;
        !deadline.hasPassed();
        size = Math.min(size * WAVE_GROWTH, LARGEST_WAVE)) {
      // A site looks innocent until it is tried, so those that were tried must not bury it.
      Map<Integer, Double> worth = new HashMap<>(prior);
      if (!visited.isEmpty()) {
        suspicion().forEach((site, share) -> worth.merge(site, share, Math::max));
      }
      double floor = settings.full || !isRepaired() ? 0 : NEGLIGIBLE;
      worth.values().removeIf(share -> share < floor);
      List<Integer> wave =
          worth.keySet().stream()
              .filter(site -> !visited.contains(site))
              .sorted(Comparator.comparing(site -> -worth.getOrDefault(site, 0.0)))
              .limit(size)
              .toList();
      lastResort.clear();
      if (wave.isEmpty() && floor == 0) {
        traces.forEach(trace -> lastResort.addAll(trace.dataSlice()));
      }
      visited.addAll(wave);
      wave.forEach(matrix::addRowsOf);
      int depth = !wave.isEmpty() && worth.size() > LARGEST_WAVE ? FIRST_ROWS : Integer.MAX_VALUE;
      List<Job> first = failingJobs(worth, row -> row.cells.isEmpty() && row.ordinal < depth, 1);
      List<Job> second = failingJobs(worth, Planner::deservesSecondTest, 1);
      if (wave.isEmpty() && first.isEmpty() && second.isEmpty()) {
        return true;
      }
      long before = cellsOf(first) + cellsOf(second);
      lab.run(first, deadline.share(hasFewRuns ? 0.35 : 0.6));
      lab.run(failingJobs(worth, Planner::deservesSecondTest, 1), deadline.share(0.2));
      lab.run(failingJobs(worth, Planner::isPromising, Integer.MAX_VALUE), deadline.share(0.5));
      settle(passing, deadline.share(0.7).atLeast(LEAST_TO_SETTLE));
      if (wave.isEmpty() && cellsOf(first) + cellsOf(second) == before) {
        return false;
      }
    }
    return false;
  }

  private static boolean deservesSecondTest(Row row) {
    return !row.cells.isEmpty()
        && row.cells.size() < FAILING_SAMPLE
        && row.changed()
            .allMatch(
                cell -> cell.change() == Change.DIFFERENT && cell.verdict() != Verdict.RAN_AWAY);
  }

  /** The sites, the most suspicious first. */
  private Map<Integer, Double> suspicion() {
    Map<Integer, Double> suspicion = new LinkedHashMap<>();
    Ranker.rank(matrix.evidence())
        .items()
        .forEach(item -> suspicion.put(item.site(), item.score()));
    return suspicion;
  }

  private boolean isRepaired() {
    Set<Integer> repaired = new HashSet<>();
    matrix.rows().stream()
        .filter(row -> row.fixes() && isClean(row))
        .forEach(row -> repaired.addAll(row.tests(Change.FIXED)));
    return tests.steadySolos().stream().allMatch(solo -> repaired.contains(solo.test()));
  }

  private boolean isClean(Row row) {
    return row.tests(Change.BROKE).isEmpty()
        && (row.cells.keySet().stream().anyMatch(tests::passes)
            || row.reach.stream().noneMatch(tests::passes));
  }

  /**
   * A class loader costs as much as a hundred plain runs, so a site earns them with its suspicion.
   */
  private boolean isAffordable(Row row, @Nullable Double share) {
    return share != null
        && (!row.cold
            || row.mutation == null
            || settings.full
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

  private List<Job> failingJobs(Map<Integer, Double> suspicion, Predicate<Row> wanted, int most) {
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

  /** Runs passing tests on the fixers, until each site has a repair or has none left. */
  private void settle(PassingTests passing, Deadline deadline) {
    Collection<List<Row>> fixers = fixers(Integer.MAX_VALUE).values();
    for (List<Job> jobs = passing.next(fixers);
        !jobs.isEmpty() && !deadline.hasPassed();
        jobs = passing.next(fixers)) {
      long before = cellsOf(jobs);
      lab.run(jobs, deadline);
      if (cellsOf(jobs) == before) {
        return;
      }
    }
  }

  private static long cellsOf(List<Job> jobs) {
    return jobs.stream().mapToLong(job -> job.row().cells.size()).sum();
  }

  /** The fixing rows of the leading sites, both in order of merit. */
  private Map<Integer, List<Row>> fixers(int mostSites) {
    List<Row> rows = matrix.tried();
    if (rows.stream().allMatch(row -> row.tests(Change.FIXED).isEmpty())) {
      return Map.of();
    }
    Evidence evidence = matrix.evidence();
    List<Suspect> leading =
        Ranker.rank(evidence).groups().stream()
            .flatMap(group -> group.items().stream().limit(mostSites))
            .toList();
    return Ranker.repairs(evidence, leading).stream()
        .distinct()
        .map(rows::get)
        .collect(Collectors.groupingBy(row -> row.site, LinkedHashMap::new, Collectors.toList()));
  }

  /** Runs every cell that is left, if that is asked for or cheap. Returns false if cut short. */
  private boolean complete() {
    Map<Integer, Double> suspicion = suspicion();
    List<Integer> unvisited =
        suspicion.keySet().stream().filter(site -> !visited.contains(site)).toList();
    if (unvisited.size() > FIRST_WAVE) {
      return true;
    }
    unvisited.forEach(matrix::addRowsOf);
    List<Job> jobs = new ArrayList<>();
    long micros = 0;
    for (Row row : matrix.rows()) {
      List<Integer> left =
          row.reach.stream()
              .filter(
                  test ->
                      !row.cells.containsKey(test)
                          && tests.isSteady(test)
                          && (row.edit.isProgram() || !tests.passes(test)))
              .toList();
      jobs.add(Job.of(row, left));
      micros +=
          Math.min(tests.micros(left), left.size() * CHEAP_MICROS)
              + (row.cold && !left.isEmpty() ? COLD_MICROS : 0);
      if (!settings.full && micros > CHEAP_MICROS * lab.workers()) {
        return true;
      }
    }
    lab.run(jobs, settings.deadline);
    return !settings.deadline.hasPassed();
  }

  /**
   * Runs the fixes that the report leads with again, in fresh class loaders, even past the limit.
   */
  private void confirm() {
    Set<Row> asked = new HashSet<>();
    Deadline deadline = settings.deadline.atLeast(LEAST_TO_CONFIRM);
    while (!deadline.hasPassed()) {
      List<Job> jobs =
          fixers(settings.full ? Integer.MAX_VALUE : CONFIRMED_SITES).values().stream()
              .flatMap(ofSite -> ofSite.stream().limit(settings.full ? Integer.MAX_VALUE : 1))
              .filter(row -> !row.confirmed && asked.add(row))
              .map(row -> Job.of(row, row.tests(Change.FIXED)).cold())
              .toList();
      if (jobs.isEmpty()) {
        return;
      }
      lab.run(jobs, deadline);
    }
  }
}
