package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.maven.Usage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/** The measurements of every contender on every project, and the ratios between them. */
final class Timings {
  private final Map<String, Map<Contender, List<Usage>>> projects = new LinkedHashMap<>();

  void add(String project, Contender contender, Usage usage) {
    projects
        .computeIfAbsent(project, name -> new EnumMap<>(Contender.class))
        .computeIfAbsent(contender, key -> new ArrayList<>())
        .add(usage);
  }

  @Override
  public String toString() {
    Table runs = new Table("Project and contender", "Runs", "Wall s", "CPU s", "Peak MB");
    projects.forEach(
        (project, contenders) ->
            contenders.forEach(
                (contender, usages) ->
                    runs.add(
                        project + ": " + contender.label(),
                        usages.size(),
                        bound(usages) + Table.decimal(median(usages, Usage::seconds), 1),
                        bound(usages) + Table.decimal(median(usages, Usage::cpuSeconds), 1),
                        Table.decimal(median(usages, Usage::peakMegabytes), 0))));
    Table ratios = new Table("Ratio, geometric mean", "Projects", "Wall", "CPU", "Peak memory");
    addRatio(ratios, Contender.DEFAULT, Contender.TEST);
    addRatio(ratios, Contender.FULL, Contender.TEST);
    addRatio(ratios, Contender.DEFAULT_ONE_WORKER, Contender.DEFAULT);
    addRatio(ratios, Contender.FULL_ONE_WORKER, Contender.FULL);
    addRatio(ratios, Contender.STOCK, Contender.DEFAULT);
    addRatio(ratios, Contender.STOCK, Contender.FULL);
    addRatio(ratios, Contender.GREEN_PLUGIN, Contender.GREEN_STOCK);
    return runs
        + "\n"
        + ratios
        + "\nEach figure is the median of its runs; > marks one that includes a run stopped at --cap.";
  }

  /** A capped run still bounds a ratio from above the line; below the line it would flatter. */
  private void addRatio(Table table, Contender above, Contender below) {
    record Pair(List<Usage> above, List<Usage> below) {}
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
    Function<ToDoubleFunction<Usage>, String> ratio =
        measure -> {
          double[] each =
              pairs.stream()
                  .mapToDouble(
                      pair -> median(pair.above(), measure) / median(pair.below(), measure))
                  .toArray();
          return Table.decimal(StatUtils.geometricMean(each), 2) + "x";
        };
    String bound = bound(pairs.stream().flatMap(pair -> pair.above().stream()).toList());
    table.add(
        above.label() + " / " + below.label(),
        pairs.size(),
        bound + ratio.apply(Usage::seconds),
        bound + ratio.apply(Usage::cpuSeconds),
        ratio.apply(Usage::peakMegabytes));
  }

  private static String bound(List<Usage> usages) {
    return usages.stream().anyMatch(Usage::capped) ? ">" : "";
  }

  private static double median(List<Usage> usages, ToDoubleFunction<Usage> measure) {
    return StatUtils.percentile(usages.stream().mapToDouble(measure).toArray(), 50);
  }
}
