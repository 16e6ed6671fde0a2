package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;

/** The measurements of every contender on every project, and the ratios between them. */
final class Timings {
  private final Map<String, Map<Contender, List<Measurement>>> projects = new LinkedHashMap<>();

  private record Pair(List<Measurement> above, List<Measurement> below) {}

  void add(String project, Contender contender, Measurement run) {
    projects
        .computeIfAbsent(project, name -> new EnumMap<>(Contender.class))
        .computeIfAbsent(contender, key -> new ArrayList<>())
        .add(run);
  }

  @Override
  public String toString() {
    Table table =
        new Table(
            "Project and contender", "Runs", "Wall s", "CPU s", "Peak MB", "Mutants", "Executor s");
    projects.forEach(
        (project, contenders) ->
            contenders.forEach(
                (contender, runs) ->
                    table.add(
                        project + ": " + contender.label(),
                        runs.size(),
                        bound(runs) + figure(median(runs, Measurement::seconds), 1, ""),
                        bound(runs) + figure(median(runs, Measurement::cpuSeconds), 1, ""),
                        figure(median(runs, Measurement::peakMegabytes), 0, ""),
                        figure(median(runs, Measurement::mutants), 0, ""),
                        figure(median(runs, Measurement::executorSeconds), 1, ""))));
    Table ratios =
        new Table("Ratio, geometric mean", "Projects", "Wall", "CPU", "Peak memory", "Executor");
    addRatio(ratios, Contender.DEFAULT, Contender.TEST);
    addRatio(ratios, Contender.GOAL, Contender.TEST);
    addRatio(ratios, Contender.COMMAND_LINE, Contender.TEST);
    addRatio(ratios, Contender.FULL, Contender.TEST);
    addRatio(ratios, Contender.DEFAULT_ONE_WORKER, Contender.DEFAULT);
    addRatio(ratios, Contender.FULL_ONE_WORKER, Contender.FULL);
    addRatio(ratios, Contender.STOCK, Contender.DEFAULT);
    addRatio(ratios, Contender.STOCK, Contender.FULL);
    addRatio(ratios, Contender.MATCHED_STOCK, Contender.MATCHED_FULL);
    addRatio(ratios, Contender.GREEN_PLUGIN, Contender.GREEN_STOCK);
    return table
        + "\n"
        + ratios
        + "\nEach figure is the median of its runs; > marks one that includes a run stopped at --cap.";
  }

  /** A capped run still bounds a ratio from above the line; below the line it would flatter. */
  private void addRatio(Table table, Contender above, Contender below) {
    List<Pair> pairs =
        projects.values().stream()
            .map(
                runs ->
                    new Pair(
                        runs.getOrDefault(above, List.of()), runs.getOrDefault(below, List.of())))
            .filter(
                pair ->
                    !pair.above().isEmpty()
                        && !pair.below().isEmpty()
                        && bound(pair.below()).isEmpty())
            .toList();
    if (pairs.isEmpty()) {
      return;
    }
    String bound = bound(pairs.stream().flatMap(pair -> pair.above().stream()).toList());
    table.add(
        above.label() + " / " + below.label(),
        pairs.size(),
        bound + ratio(pairs, Measurement::seconds),
        bound + ratio(pairs, Measurement::cpuSeconds),
        ratio(pairs, Measurement::peakMegabytes),
        ratio(pairs, Measurement::executorSeconds));
  }

  private static String ratio(List<Pair> pairs, ToDoubleFunction<Measurement> measure) {
    double[] each =
        pairs.stream()
            .mapToDouble(pair -> median(pair.above(), measure) / median(pair.below(), measure))
            .toArray();
    return figure(StatUtils.geometricMean(each), 2, "x");
  }

  private static String figure(double value, int places, String unit) {
    return Double.isFinite(value) ? Table.decimal(value, places) + unit : "";
  }

  private static String bound(List<Measurement> runs) {
    return runs.stream().anyMatch(run -> run.usage().capped()) ? ">" : "";
  }

  /** NaN unless every run has the figure. */
  private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> measure) {
    double[] values = runs.stream().mapToDouble(measure).toArray();
    return DoubleStream.of(values).anyMatch(Double::isNaN)
        ? Double.NaN
        : StatUtils.percentile(values, 50);
  }
}
