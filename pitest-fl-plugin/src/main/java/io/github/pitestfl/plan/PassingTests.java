package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.protocol.Trial;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the passing tests that can soonest tell a repair from an accident. */
final class PassingTests {
  private static final int FIRST_SAMPLE = 8;
  private static final int GROWTH = 6;
  private static final int FIXERS_AT_ONCE = 4;

  private final Tests tests;
  private final long slowestMicros;
  private final Set<String> failingClasses;
  private final IdentityHashMap<List<Integer>, List<Integer>> ordered = new IdentityHashMap<>();

  /**
   * @param slowestMicros slower tests are left out
   */
  PassingTests(Tests tests, long slowestMicros) {
    this.tests = tests;
    this.slowestMicros = slowestMicros;
    failingClasses =
        tests.steadySolos().stream()
            .map(solo -> tests.className(solo.test()))
            .collect(Collectors.toSet());
  }

  /**
   * The next tests for the best unbroken fixers of each site; none once they are all settled.
   *
   * @param fixers of each site, the best first
   */
  List<Job> next(Collection<List<Row>> fixers) {
    List<Job> jobs = new ArrayList<>();
    for (List<Row> ofSite : fixers) {
      Set<Integer> breakers = new LinkedHashSet<>();
      ofSite.forEach(row -> breakers.addAll(row.tests(Change.BROKE)));
      ofSite.stream()
          .filter(row -> !row.refused && row.tests(Change.BROKE).isEmpty())
          .limit(FIXERS_AT_ONCE)
          .map(row -> next(row, breakers))
          .filter(job -> !job.tests().isEmpty())
          .forEach(jobs::add);
    }
    // Every site gets its small samples before any gets a large one.
    jobs.sort(Comparator.comparingInt(PassingTests::magnitude));
    return jobs;
  }

  private static int magnitude(Job job) {
    return Integer.highestOneBit(job.tests().size() / (FIRST_SAMPLE + 1));
  }

  /** A test that one of the site's mutants broke is the likeliest to break on another. */
  private Job next(Row row, Set<Integer> breakers) {
    long tried = row.cells.keySet().stream().filter(tests::passes).count();
    List<Integer> chosen =
        Stream.concat(
                breakers.stream().filter(row::isReachedBy),
                ordered.computeIfAbsent(row.reach, this::order).stream())
            .filter(test -> !row.cells.containsKey(test) && tests.isSteady(test))
            .distinct()
            .limit(Math.max(FIRST_SAMPLE, GROWTH * tried))
            .toList();
    return row.cold || tried == 0
        ? Job.of(row, chosen)
        : new Job(row, chosen, Trial.Mode.UNTIL_FAILURE);
  }

  private List<Integer> order(List<Integer> reach) {
    return reach.stream()
        .filter(test -> tests.passes(test) && tests.micros(test) <= slowestMicros)
        .sorted(
            Comparator.comparingLong(
                test ->
                    tests.micros(test) * (failingClasses.contains(tests.className(test)) ? 1 : 5)))
        .toList();
  }
}
