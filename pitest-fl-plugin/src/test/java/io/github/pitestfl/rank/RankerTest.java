package io.github.pitestfl.rank;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Rankings of random coverage, for two failing and three passing tests. */
class RankerTest {
  private static final int FAILING = 2;
  private static final int TESTS = 5;

  /** For each site the tests that execute it, of which the first is a failing one. */
  @Provide
  Arbitrary<List<List<Integer>>> coverage() {
    return Arbitraries.integers()
        .between(0, TESTS - 1)
        .set()
        .map(tests -> tests.stream().sorted().toList())
        .filter(tests -> !tests.isEmpty() && tests.get(0) < FAILING)
        .list()
        .ofMinSize(1)
        .ofMaxSize(12);
  }

  @Property(seed = "1", tries = 200)
  void aRankCountsTheSitesThatScoreAtLeastAsHigh(@ForAll("coverage") List<List<Integer>> coverage) {
    List<Suspect> items = Ranker.rank(evidence(coverage)).items();

    assertThat(items)
        .hasSameSizeAs(coverage)
        .isSortedAccordingTo(Comparator.comparing(Suspect::rank));
    for (Suspect item : items) {
      assertThat(items).filteredOn(other -> other.score() >= item.score()).hasSize(item.rank());
    }
  }

  @Property(seed = "1", tries = 200)
  void sitesThatNothingTellsApartShareARank(@ForAll("coverage") List<List<Integer>> coverage) {
    Map<List<Integer>, Set<Integer>> ranks =
        Ranker.rank(evidence(coverage)).items().stream()
            .collect(
                Collectors.groupingBy(
                    item -> coverage.get(item.site()),
                    Collectors.mapping(Suspect::rank, Collectors.toSet())));

    assertThat(ranks.values()).allMatch(ofEquals -> ofEquals.size() == 1);
  }

  @Property(seed = "1", tries = 200)
  void testsAreInOneGroupIfTheyShareASite(@ForAll("coverage") List<List<Integer>> coverage) {
    List<Ranking.Group> groups = Ranker.rank(evidence(coverage)).groups();

    assertThat(groups).flatMap(Ranking.Group::tests).containsExactlyInAnyOrder(0, 1);
    assertThat(groups)
        .hasSize(coverage.stream().anyMatch(tests -> tests.containsAll(List.of(0, 1))) ? 1 : 2);
  }

  @Property(seed = "1", tries = 50)
  void aTestThatTimesOutIsAGroupOfItsOwn(@ForAll("coverage") List<List<Integer>> coverage) {
    Failure timeout =
        new Failure("java.util.concurrent.TimeoutException", "slow", List.of(), null, null, null);

    assertThat(Ranker.rank(evidence(coverage, timeout)).groups()).hasSize(2);
  }

  private static Evidence evidence(List<List<Integer>> coverage) {
    return evidence(coverage, null);
  }

  private static Evidence evidence(List<List<Integer>> coverage, Failure ofFirst) {
    List<Site> sites =
        IntStream.range(0, coverage.size())
            .mapToObj(
                at ->
                    new Site(
                        Site.Kind.LINE,
                        "Code" + at + ".java",
                        1,
                        "Code" + at,
                        "run()V",
                        null,
                        coverage.get(at),
                        Set.of()))
            .toList();
    List<TestCase> tests =
        IntStream.range(0, TESTS)
            .mapToObj(
                at ->
                    new TestCase(
                        "Some#test" + at,
                        at < FAILING ? Verdict.FAILED : Verdict.PASSED,
                        1,
                        at,
                        at == 0 ? ofFirst : null,
                        null))
            .toList();
    List<Trace> traces =
        IntStream.range(0, FAILING)
            .mapToObj(test -> new Trace(test, List.of(), List.of(), List.of(), List.of()))
            .toList();
    return new Evidence(
        Evidence.FORMAT_VERSION,
        new Run("fast", 1, false, Map.of()),
        sites,
        tests,
        List.of(),
        List.of(),
        traces,
        List.of(),
        List.of(),
        List.of());
  }
}
