package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.Mutator;
import io.github.pitestfl.bench.variant.Variant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The variants to try, in an order that depends only on the seed and on the outcomes so far. None
 * comes twice.
 *
 * <p>Most variants are ruined by one of their changes. So, once a change has been seen to do that
 * alone, most draws that contain it are passed over untested. Every fourth is taken as it comes,
 * since two bad changes can make a good bug.
 */
final class Draws {
  private static final int BLIND_EVERY = 4;

  /** Draws in a row that bring nothing new before the supply counts as exhausted. */
  private static final int PATIENCE = 100_000;

  private final Mutator mutator;
  private final Random seeds;
  private final Set<String> seen = new HashSet<>();
  private final Set<String> ruinous = new HashSet<>();
  private boolean screening;

  Draws(Mutator mutator, long seed, boolean screening) {
    this.mutator = mutator;
    this.seeds = new Random(seed);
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

  void ruined(Variant variant) {
    if (variant.keys().size() == 1) {
      ruinous.addAll(variant.keys());
    }
  }

  private Optional<Variant> draw() {
    boolean screened = screening && seen.size() % BLIND_EVERY != 0;
    for (int attempt = 0; attempt < PATIENCE; attempt++) {
      Optional<Variant> variant =
          mutator
              .variant(seeds.nextLong())
              .filter(drawn -> !screened || Collections.disjoint(ruinous, drawn.keys()))
              .filter(drawn -> !seen.contains(drawn.hash()));
      if (variant.isPresent()) {
        seen.add(variant.get().hash());
        return variant;
      }
    }
    if (screened) {
      screening = false;
      return draw();
    }
    return Optional.empty();
  }
}
