package io.github.pitestfl.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Site;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The part of {@code ranking.json} that a benchmark needs: it judges what the user was shown. */
record PublishedRanking(List<Entry> ranking) {

  record Entry(int rank, String file, int line, Map<String, Double> scores) {}

  static List<Judge.Item> items(SavedCase saved, Evidence evidence) throws IOException {
    Map<String, Site> sites =
        evidence.sites().stream()
            .collect(toMap(Site::location, site -> site, (first, second) -> first));
    return Json.read(saved.folder().resolve(SavedCase.RANKING), PublishedRanking.class)
        .ranking()
        .stream()
        .map(
            entry ->
                Judge.Item.of(
                    requireNonNull(sites.get(entry.file() + ":" + entry.line())),
                    entry.rank(),
                    entry.scores()))
        .toList();
  }
}
