package io.github.pitestfl.bench.accuracy;

import static java.util.stream.Collectors.toMap;

import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.rank.Ranking;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Finds a known fault in a ranking. Ties count against the localizer. */
final class Judge {
  static final String COMBINED = "combined";

  private Judge() {}

  /** One ranked site, with each technique's score and the combined one. */
  record Item(Site site, Map<String, Double> scores) {
    /** The rank stands for the combined score, since it is the order that the user sees. */
    static Item of(Site site, int rank, Map<String, Double> techniques) {
      Map<String, Double> scores = new HashMap<>(techniques);
      scores.put(COMBINED, (double) -rank);
      return new Item(site, scores);
    }
  }

  static List<Item> items(Evidence evidence, Ranking ranking) {
    return ranking.items().stream()
        .map(
            suspect ->
                Item.of(evidence.sites().get(suspect.site()), suspect.rank(), suspect.scores()))
        .toList();
  }

  static Map<String, Ranks> byTechnique(List<Item> items, Fault fault) {
    return items.stream()
        .flatMap(item -> item.scores().keySet().stream())
        .distinct()
        .collect(toMap(technique -> technique, technique -> ranks(items, technique, fault)));
  }

  static Ranks ranks(List<Item> items, String technique, Fault fault) {
    Map<String, Double> lines = new HashMap<>();
    Map<String, Double> methods = new HashMap<>();
    for (Item item : items) {
      Double score = item.scores().get(technique);
      if (score != null) {
        Site site = item.site();
        lines.merge(site.location(), score, Math::max);
        methods.merge(
            site.method() == null ? site.location() : site.className() + "#" + site.method(),
            score,
            Math::max);
      }
    }
    List<String> faultyLines =
        fault.faultyLines().stream().map(line -> fault.file() + ":" + line).toList();
    return new Ranks(rank(lines, faultyLines), rank(methods, fault.faultyMethods()));
  }

  static int rank(Map<String, Double> scores, List<String> faulty) {
    OptionalDouble best =
        faulty.stream().filter(scores::containsKey).mapToDouble(scores::get).max();
    if (best.isEmpty()) {
      return Ranks.UNRANKED;
    }
    return 1
        + (int)
            scores.entrySet().stream()
                .filter(
                    entry ->
                        entry.getValue() >= best.getAsDouble() && !faulty.contains(entry.getKey()))
                .count();
  }
}
