package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.Mutator;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * The endless sequence of variants' seeds. Late in a search thousands are passed over for each one
 * that is tested, so their changes are worked out ahead, on all cores.
 */
final class Seeds {
  private static final int AHEAD = 2048;

  /**
   * @param changes the keys of its variant's changes
   */
  record Seed(long value, List<String> changes) {}

  private final Mutator mutator;
  private final Random random;
  private Iterator<Seed> ahead = Collections.emptyIterator();

  Seeds(Mutator mutator, long seed) {
    this.mutator = mutator;
    this.random = new Random(seed);
  }

  Seed next() {
    if (!ahead.hasNext()) {
      long[] values = LongStream.generate(random::nextLong).limit(AHEAD).toArray();
      ahead =
          LongStream.of(values)
              .parallel()
              .mapToObj(value -> new Seed(value, mutator.changes(value)))
              .toList()
              .iterator();
    }
    return ahead.next();
  }
}
