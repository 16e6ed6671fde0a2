package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.Mutator;
import io.github.pitestfl.bench.variant.Variant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The variants to try, in an order that depends only on the seed and on the outcomes so far. None
 * comes twice.
 *
 * <p>Most variants are ruined by one of their changes, or have only changes that no test notices. A
 * change is judged when it first comes alone or among harmless ones; after that, most such draws
 * are passed over untested. Every fourth is taken as it comes, since changes may act otherwise
 * together.
 */
final class Draws {
  /** Drawing gains from the optimizing compiler; javac and the libraries do not. */
  static final String OWN_CODE = "io/github/pitestfl/bench/";

  private static final int BLIND_EVERY = 4;

  /** Draws in a row that bring nothing new before the supply counts as exhausted. */
  private static final int PATIENCE = 100_000;

  /**
   * Promising variants grow rare long before they run out, so screening ends only after this many
   * vain searches in a row.
   */
  private static final int MOST_MISSES = 100;

  private final Mutator mutator;
  private final Seeds seeds;
  private final Set<String> seen = new HashSet<>();
  private final Set<String> ruinous = new HashSet<>();
  private final Set<String> harmless = new HashSet<>();
  private final Set<String> judged = new HashSet<>();
  private final boolean screening;
  private int misses;

  Draws(Mutator mutator, long seed, boolean screening) {
    this.mutator = mutator;
    this.seeds = new Seeds(mutator, seed);
    this.screening = screening;
  }

  /** Fewer than asked for once the supply is exhausted. */
  List<Variant> next(int count) {
    return Stream.generate(this::draw)
        .limit(count)
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .toList();
  }

  /** {@code mild} says whether it fails few enough tests to be a good bug, or part of one. */
  void learn(Variant variant, Grade grade, boolean mild) {
    List<String> suspects = variant.keys().stream().filter(key -> !harmless.contains(key)).toList();
    if (suspects.size() == 1 && !judged.contains(suspects.get(0))) {
      judged.addAll(suspects);
      if (!mild || grade.failed() == 0) {
        (mild ? harmless : ruinous).addAll(suspects);
      }
    }
  }

  private boolean isPromising(List<String> changes) {
    return Collections.disjoint(ruinous, changes) && !harmless.containsAll(changes);
  }

  private Optional<Variant> draw() {
    if (screening && misses < MOST_MISSES && seen.size() % BLIND_EVERY != 0) {
      Optional<Variant> promising = unseen(this::isPromising);
      misses = promising.isPresent() ? 0 : misses + 1;
      return promising.or(() -> unseen(changes -> true));
    }
    return unseen(changes -> true);
  }

  private Optional<Variant> unseen(Predicate<List<String>> wanted) {
    for (int attempt = 0; attempt < PATIENCE; attempt++) {
      Seeds.Seed seed = seeds.next();
      Optional<Variant> variant =
          wanted.test(seed.changes()) ? mutator.variant(seed.value()) : Optional.empty();
      if (variant.isPresent() && seen.add(variant.get().hash())) {
        return variant;
      }
    }
    return Optional.empty();
  }
}
