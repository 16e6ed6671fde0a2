package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Counts the passing tests in a list. One list can hold most of a large suite. */
final class Passing {
  /** About what a binary search of a long list costs, in steps of a scan. */
  private static final int SEARCH_COST = 16;

  private final BitSet passes = new BitSet();
  private final int[] others;
  private final IdentityHashMap<List<Integer>, Integer> counted = new IdentityHashMap<>();

  Passing(List<TestCase> tests) {
    IntStream.range(0, tests.size())
        .filter(test -> tests.get(test).verdict() == Verdict.PASSED)
        .forEach(passes::set);
    others = IntStream.range(0, tests.size()).filter(test -> !passes.get(test)).toArray();
  }

  int inSuite() {
    return passes.cardinality();
  }

  int among(List<Integer> tests) {
    return (int) tests.stream().filter(passes::get).count();
  }

  /** Nearly all tests pass, so it is usually quicker to look for those that do not. */
  int amongAscending(List<Integer> tests) {
    if (tests.size() <= others.length * SEARCH_COST) {
      return counted.computeIfAbsent(tests, this::among);
    }
    return counted.computeIfAbsent(
        tests,
        all ->
            all.size()
                - (int)
                    IntStream.of(others)
                        .filter(test -> Collections.binarySearch(all, test) >= 0)
                        .count());
  }
}
