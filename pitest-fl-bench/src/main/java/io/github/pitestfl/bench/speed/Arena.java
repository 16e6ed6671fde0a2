package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.maven.Localizer;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.Project;
import io.github.pitestfl.bench.maven.Usage;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs contenders on one project, each with all cores, and keeps their logs and reports. */
record Arena(Project project, Path pluginJar, List<String> options, Path folder) {

  static Arena prepare(Path directory, Maven maven, Localizer localizer, Path folder)
      throws IOException, InterruptedException {
    Project project = new Project(maven, directory);
    project.compile(folder.resolve("compile.log"));
    return new Arena(project, localizer.copyJarTo(folder), localizer.arguments(), folder);
  }

  /** Refuses a run that ended without its result, since its time would mean nothing. */
  Usage run(Contender contender) throws IOException, InterruptedException {
    Path log = folder.resolve(name(contender) + ".log");
    Path reports = reports(contender);
    String threads = "-Dthreads=" + Runtime.getRuntime().availableProcessors();
    Usage usage =
        switch (contender) {
          case TEST -> project.test(log);
          case DEFAULT -> project.pit(pluginJar, options, reports, log);
          case FULL -> project.pit(pluginJar, plus("-Dfl.mode=full"), reports, log);
          case DEFAULT_ONE_WORKER -> project.pit(pluginJar, plus("-Dfl.workers=1"), reports, log);
          case FULL_ONE_WORKER ->
              project.pit(pluginJar, plus("-Dfl.mode=full", "-Dfl.workers=1"), reports, log);
          case STOCK ->
              project.pit(
                  null,
                  List.of(threads, "-DfullMutationMatrix=true", "-DoutputFormats=XML"),
                  reports,
                  log);
          case GREEN_STOCK -> project.pit(null, List.of(threads), reports, log);
          case GREEN_PLUGIN -> project.pit(pluginJar, plus(threads), reports, log);
        };
    boolean finished =
        switch (contender) {
          case TEST -> true;
          case DEFAULT, FULL, DEFAULT_ONE_WORKER, FULL_ONE_WORKER ->
              Files.exists(evidence(contender));
          case STOCK, GREEN_STOCK, GREEN_PLUGIN -> usage.succeeded();
        };
    if (!finished && !usage.capped()) {
      throw new Refusal(contender.label() + " ended without a result; see " + log);
    }
    return usage;
  }

  Path reports(Contender contender) {
    return folder.resolve(name(contender));
  }

  Path evidence(Contender contender) {
    return Project.localization(reports(contender)).resolve(EvidenceFile.NAME);
  }

  /** Runs the contender unless the folder holds this round's measurement. */
  Usage measure(Contender contender, int round) throws IOException, InterruptedException {
    Path saved = folder.resolve(name(contender) + "-" + round + ".json");
    if (!Files.exists(saved)) {
      Json.write(saved, run(contender));
    }
    return Json.read(saved, Usage.class);
  }

  private static String name(Contender contender) {
    return contender.name().toLowerCase(Locale.ROOT);
  }

  private List<String> plus(String... more) {
    return Stream.concat(options.stream(), Stream.of(more)).toList();
  }
}
