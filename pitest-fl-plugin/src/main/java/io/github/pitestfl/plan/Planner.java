package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.observe.Observation;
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
import java.util.stream.Collectors;

/** Fills the matrix: the likeliest sites first, failing tests first, and the fixes confirmed. */
public final class Planner {
  private static final int FIRST_WAVE = 40;
  private static final int WAVE_GROWTH = 3;
  private static final int LARGEST_WAVE = 1000;

  /** Among more sites than the largest wave, what each gets until all have had a turn. */
  private static final int FIRST_ROWS = 4;

  private static final int CONFIRMED_SITES = 5;
  private static final long CHEAP_MICROS = 700_000;

  /** Even past the limit: a fix that has met no passing test says little. */
  private static final Duration LEAST_TO_SETTLE = Duration.ofMillis(300);

  private static final Duration LEAST_TO_CONFIRM = Duration.ofSeconds(5);
  private static final long COLD_MICROS = 30_000;

  /** Once every failure has a clean repair, sites with less suspicion than this are left alone. */
  private static final double NEGLIGIBLE = 0.001;

  private final Tests tests;
  private final Matrix matrix;
  private final Lab lab;
  private final Settings settings;
  private final FailingTests failing;
  private final List<Integer> dataSlice;
  private final Set<Integer> visited = new HashSet<>();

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
    dataSlice = observed.traces().stream().flatMap(trace -> trace.dataSlice().stream()).toList();
    tests = new Tests(observation);

    matrix = new Matrix(observation, observed, tests, sources, settings.operators, values);
    failing = new FailingTests(tests, matrix, observed.sites().size(), settings.full);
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
      failing.fallBackOn(wave.isEmpty() && floor == 0 ? dataSlice : List.of());
      visited.addAll(wave);
      wave.forEach(matrix::addRowsOf);
      int depth = !wave.isEmpty() && worth.size() > LARGEST_WAVE ? FIRST_ROWS : Integer.MAX_VALUE;
      List<Job> first = failing.first(worth, depth);
      List<Job> second = failing.second(worth);
      if (wave.isEmpty() && first.isEmpty() && second.isEmpty()) {
        return true;
      }
      long before = cellsOf(first) + cellsOf(second);
      lab.run(first, deadline.share(failing.firstShare()));
      lab.run(failing.second(worth), deadline.share(0.2));
      lab.run(failing.remaining(worth), deadline.share(0.5));
      settle(passing, deadline.share(0.7).atLeast(LEAST_TO_SETTLE));
      if (wave.isEmpty() && cellsOf(first) + cellsOf(second) == before) {
        return false;
      }
    }
    return false;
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
