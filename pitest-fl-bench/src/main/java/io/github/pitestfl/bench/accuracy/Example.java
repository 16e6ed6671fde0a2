package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.accuracy.Likelihood.Row;
import io.github.pitestfl.bench.accuracy.Likelihood.SiteList;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.rank.Clue;
import io.github.pitestfl.rank.GroupClues;
import io.github.pitestfl.rank.Ranker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One case to fit on, or to test fitted weights on. */
record Example(String id, Fault fault, Evidence evidence, List<GroupClues> groups) {

  static Example of(SavedCase saved) {
    Evidence evidence = saved.evidence();
    return new Example(saved.id(), saved.fault(), evidence, Ranker.clues(evidence));
  }

  boolean isFaulty(int site) {
    return fault.isAt(evidence.sites().get(site).file(), evidence.sites().get(site).line());
  }

  /** By the product's own ranker, so that the figure is the one that these weights would give. */
  Ranks ranks(Map<Clue, Double> weights) {
    return Judge.ranks(
        Judge.items(evidence, Ranker.rank(evidence, weights)), Judge.COMBINED, fault);
  }

  boolean shows(Clue clue, boolean atFault) {
    return groups.stream()
        .flatMap(group -> group.sites().entrySet().stream())
        .anyMatch(
            site ->
                site.getValue().getOrDefault(clue, 0.0) != 0
                    && (!atFault || isFaulty(site.getKey())));
  }

  /** The groups that reach the fault share one case's importance. */
  List<SiteList> lists(List<Clue> fitted) {
    List<GroupClues> reaching =
        groups.stream()
            .filter(group -> group.sites().keySet().stream().anyMatch(this::isFaulty))
            .toList();
    return reaching.stream()
        .map(group -> new SiteList(1.0 / reaching.size(), rows(group, fitted)))
        .toList();
  }

  private List<Row> rows(GroupClues group, List<Clue> fitted) {
    Map<Row, Long> alike = new LinkedHashMap<>();
    group
        .sites()
        .forEach(
            (site, clues) -> {
              double offset =
                  clues.entrySet().stream()
                      .filter(clue -> !clue.getKey().isFitted())
                      .mapToDouble(clue -> clue.getKey().weight() * clue.getValue())
                      .sum();
              List<Double> values =
                  fitted.stream().map(clue -> clues.getOrDefault(clue, 0.0)).toList();
              alike.merge(new Row(values, offset, isFaulty(site), 1), 1L, Long::sum);
            });
    List<Row> rows = new ArrayList<>();
    alike.forEach(
        (row, count) -> rows.add(new Row(row.clues(), row.offset(), row.faulty(), count)));
    return rows;
  }
}
