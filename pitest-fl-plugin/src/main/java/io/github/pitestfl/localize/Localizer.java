package io.github.pitestfl.localize;

import io.github.pitestfl.config.Configuration;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.patch.Patcher;
import io.github.pitestfl.patch.Retest;
import io.github.pitestfl.plan.Planner;
import io.github.pitestfl.rank.Ranker;
import io.github.pitestfl.report.ConsoleReport;
import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.runner.Parallel;
import io.github.pitestfl.runner.Workers;
import io.github.pitestfl.source.Sources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The steps of a run, in order: observe, experiment, patch, rank. */
public final class Localizer {
  private static final long LEAST_HEAP = 96L << 20;

  private final Build build;
  private final Options options;
  private final Consumer<String> console;
  private final Stopwatch stopwatch = new Stopwatch();

  private Localizer(Build build, Options options, Consumer<String> console) {
    this.build = build;
    this.options = options;
    this.console = console;
  }

  /** Empty where no test fails. */
  public static Optional<Localization> run(Build build, Options options, Consumer<String> console) {
    if (build.jvm().selection().classes().isEmpty()) {
      throw new NoTestsException();
    }

    return new Localizer(build, options, console).run();
  }

  private Optional<Localization> run() {
    try (Classes classes =
            new Classes(build.codeRoots(), build.testRoots(), build.jvm().classPath());
        Configuration configuration = new Configuration(build.sources(), build.jvm().classPath())) {
      Program program = new Program(classes, configuration.hooks());
      try (Workers workers = new Workers(build.jvm(), program);
          Patcher patcher = new Patcher(build.sources(), build.jvm().classPath());
          Preparation preparation = new Preparation(program, build.sources(), patcher)) {
        Baseline baseline =
            Baseline.run(
                workers,
                classes,
                build.jvm().selection().classes(),
                options.testTimeout(),
                preparation::onTest);
        TimeLimit limit = new TimeLimit(options, stopwatch.lap("suite"));
        if (baseline.tests().isEmpty()) {
          throw new NoTestsException();
        }
        if (baseline.failing().isEmpty()) {
          Notes.aboutSlowedTests(baseline).forEach(console);
          return Optional.empty();
        }
        List<Integer> explained = Explained.choose(baseline, classes, options.tests());
        // The workers' collector keeps a third of the heap for new objects.
        long heap = Math.max(LEAST_HEAP, baseline.heapBytes() * 7 / 4);
        List<Lane> lanes =
            Stream.generate(() -> workers.lane(heap, baseline.effects()))
                .limit(options.workers())
                .toList();
        return Optional.of(
            localize(program, configuration, patcher, baseline, explained, lanes, limit));
      }
    }
  }

  private Localization localize(
      Program program,
      Configuration configuration,
      Patcher patcher,
      Baseline baseline,
      List<Integer> explained,
      List<Lane> lanes,
      TimeLimit limit) {
    Sources sources = build.sources();
    Edits edits = Edits.since(sources.module(), options.since());
    UnaryOperator<String> mask = configuration.mask();

    CompletableFuture<List<Solo>> solos =
        Parallel.start(() -> Solo.runAll(program, baseline, explained, lanes));
    preview(
        Observation.of(program, baseline, explained, List.of(), sources, build.isRanked()),
        edits,
        mask);
    Observation observation =
        Observation.of(
            program, baseline, explained, Parallel.await(solos), sources, build.isRanked());
    KeySites keys = new KeySites(configuration, observation);

    List<Site> sites = keys.linesAndKeys().stream().map(edits::marked).toList();
    Evidence evidence = observation.evidence(facts(false), sites);

    Deadline deadline =
        limit.forExperiments(stopwatch.lap("observe"), sites.size(), keys.startsContexts());

    evidence =
        Replays.withPreconditions(evidence, sources, observation, lanes.get(0), options.full());
    stopwatch.lap("preconditions");

    Planner.Settings settings =
        new Planner.Settings(options.full(), deadline, options.mutators(), console);
    Planner.Result result =
        Planner.run(observation, evidence, keys::mutantsOf, sources, lanes, settings);
    evidence = keys.withPatchesAndNotes(result.evidence());
    stopwatch.lap("experiments");

    Retest retest =
        new Retest(observation, lanes, result.attempts(), limit.forPatches(observation.solos()));
    evidence = patcher.patch(evidence, retest, mask);
    stopwatch.lap("patches");

    evidence =
        evidence.withRun(
            facts(result.stoppedEarly()), Notes.of(evidence, observation, edits, sources));
    return new Localization(
        evidence, Ranker.rank(evidence), sources, mask, coveredLines(program, baseline));
  }

  /** The first suspects, from the suite's run alone. */
  private void preview(Observation observation, Edits edits, UnaryOperator<String> mask) {
    List<Site> sites = observation.lines().sites().stream().map(edits::marked).toList();
    Evidence evidence = observation.evidence(facts(false), sites);
    ConsoleReport.preview(evidence, Ranker.rank(evidence), build.sources(), mask).forEach(console);
  }

  private Run facts(boolean stoppedEarly) {
    return new Run(
        options.full() ? "full" : "fast", options.workers(), stoppedEarly, stopwatch.millis());
  }

  private static Map<String, Set<Integer>> coveredLines(Program program, Baseline baseline) {
    return baseline
        .blocks()
        .mapToObj(program::block)
        .collect(
            Collectors.groupingBy(
                Block::className, Collectors.mapping(Block::line, Collectors.toSet())));
  }
}
