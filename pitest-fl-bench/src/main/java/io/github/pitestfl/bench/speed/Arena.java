package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.PluginOptions;
import io.github.pitestfl.bench.maven.Project;
import io.github.pitestfl.bench.maven.Usage;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs contenders on one project, each with all cores, and keeps their logs and reports. */
record Arena(Project project, Path pluginJar, List<String> options, Path folder) {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final String THREADS = "-Dthreads=" + CORES;
  private static final List<String> MATRIX =
      List.of(THREADS, "-DfullMutationMatrix=true", "-DoutputFormats=XML");
  private static final String FULL_MODE = "-Dfl.mode=full";
  private static final String ONE_WORKER = "-Dfl.workers=1";
  private static final String PITS_OPERATORS =
      "-Dfl.mutators=" + String.join(",", Counterparts.OPERATORS);

  static Arena prepare(Path directory, Maven maven, PluginOptions plugin, Path folder)
      throws IOException, InterruptedException {
    Project project = new Project(maven, directory);
    project.compile(folder.resolve("compile.log"));
    return new Arena(project, plugin.copyJarTo(folder), plugin.arguments(), folder);
  }

  /** Refuses a run that ended without its result, since its time would mean nothing. */
  Usage run(Contender contender) throws IOException, InterruptedException {
    Path log = log(contender);
    Path reports = reports(contender);
    Usage usage =
        switch (contender) {
          case TEST -> project.test(log);
          case DEFAULT -> withPlugin(contender);
          case GOAL -> project.goal(options, reports, log);
          case COMMAND_LINE -> project.commandLine(pluginJar, options, reports, log);
          case FULL -> withPlugin(contender, FULL_MODE);
          case DEFAULT_ONE_WORKER -> withPlugin(contender, ONE_WORKER);
          case FULL_ONE_WORKER -> withPlugin(contender, FULL_MODE, ONE_WORKER);
          case STOCK -> project.stockPit(null, MATRIX, reports, log);
          case MATCHED_FULL -> withPlugin(contender, FULL_MODE, PITS_OPERATORS);
          case MATCHED_STOCK -> matchedStock(CORES, reports, log);
          case FRESH_STOCK -> matchedStock(Integer.MAX_VALUE, reports, log);
          case GREEN_STOCK -> project.stockPit(null, List.of(THREADS), reports, log);
          case GREEN_PLUGIN -> withPlugin(contender, THREADS);
        };
    boolean finished =
        contender.localizes()
            ? Files.exists(evidence(contender))
            : usage.succeeded() || (contender == Contender.TEST && project.hasTestReports());
    if (!finished && !usage.capped()) {
      throw new Refusal(contender.label() + " ended without a result; see " + log);
    }
    return usage;
  }

  private Usage withPlugin(Contender contender, String... more)
      throws IOException, InterruptedException {
    return project.pit(pluginJar, both(options, List.of(more)), reports(contender), log(contender));
  }

  /**
   * An untimed dry run lists PIT's mutants first.
   *
   * @param units into how many JVMs' work they are split at least, as far as they go
   */
  private Usage matchedStock(int units, Path reports, Path log)
      throws IOException, InterruptedException {
    if (measure(Contender.MATCHED_FULL, 1).usage().capped()) {
      throw new Refusal(
          Contender.MATCHED_FULL.label()
              + " was stopped, so there are no mutants to match; raise --cap and name a new --out");
    }
    Evidence ours = EvidenceFile.read(evidence(Contender.MATCHED_FULL));
    String classes =
        MatchedMutants.targetClasses(
            ours.mutants().stream().map(mutant -> ours.sites().get(mutant.site()).className()));
    if (!project
        .stockPit(null, both(MATRIX, List.of("-Dpit.dryRun=true", classes)), reports, log)
        .succeeded()) {
      throw new Refusal("stock PIT could not list its mutants; see " + log);
    }
    MatchedMutants matched =
        MatchedMutants.of(ours, StockMatrix.read(reports.resolve(StockMatrix.FILE_NAME)));
    Path filter = folder.resolve("listed-mutants.jar").toAbsolutePath();
    matched.writeFilter(filter);
    return project.stockPit(filter, both(MATRIX, matched.options(units)), reports, log);
  }

  Path reports(Contender contender) {
    return folder.resolve(name(contender));
  }

  Path evidence(Contender contender) {
    return Project.localization(reports(contender)).resolve(EvidenceFile.NAME);
  }

  /** Runs the contender unless the folder holds this round's measurement. */
  Measurement measure(Contender contender, int round) throws IOException, InterruptedException {
    Path usage = folder.resolve(name(contender) + "-" + round + ".json");
    Path work = folder.resolve(name(contender) + "-" + round + "-work.json");
    if (!Files.exists(usage)) {
      Usage used = run(contender);
      Optional<Work> done = used.capped() ? Optional.empty() : work(contender);
      if (done.isPresent()) {
        Json.write(work, done.get());
      }
      Json.write(usage, used);
    }
    return new Measurement(
        Json.read(usage, Usage.class), Files.exists(work) ? Json.read(work, Work.class) : null);
  }

  private Optional<Work> work(Contender contender) throws IOException {
    return contender.localizes()
        ? Optional.of(Work.of(EvidenceFile.read(evidence(contender))))
        : Work.inPitLog(log(contender));
  }

  private Path log(Contender contender) {
    return folder.resolve(name(contender) + ".log");
  }

  private static String name(Contender contender) {
    return contender.name().toLowerCase(Locale.ROOT);
  }

  private static List<String> both(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
