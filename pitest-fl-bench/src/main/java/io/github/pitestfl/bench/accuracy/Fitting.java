package io.github.pitestfl.bench.accuracy;

import static java.util.stream.Collectors.groupingBy;

import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.rank.Clue;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Fits the weights of some clues; the other clues that could be fitted get none. */
record Fitting(List<Clue> clues, double l2) {

  Fitting without(Predicate<Clue> dropped) {
    return new Fitting(clues.stream().filter(dropped.negate()).toList(), l2);
  }

  Map<Clue, Double> weights(List<Example> examples) {
    double[] best =
        new Likelihood(
                examples.stream().flatMap(example -> example.lists(clues).stream()).toList(), l2)
            .bestWeights(clues.size());
    Map<Clue, Double> weights = new EnumMap<>(Clue.class);
    Stream.of(Clue.values())
        .filter(Clue::isFitted)
        .forEach(clue -> weights.put(clue, clues.contains(clue) ? best[clues.indexOf(clue)] : 0));
    return weights;
  }

  /** Each case's ranks under weights that were fitted without any case of its library. */
  Map<String, Ranks> heldOut(List<Example> examples) {
    Map<String, Ranks> ranks = new TreeMap<>();
    examples.stream()
        .collect(groupingBy(example -> example.fault().subject()))
        .forEach(
            (library, held) -> {
              Map<Clue, Double> weights =
                  weights(
                      examples.stream()
                          .filter(other -> !other.fault().subject().equals(library))
                          .toList());
              held.forEach(example -> ranks.put(example.id(), example.ranks(weights)));
            });
    return ranks;
  }
}
