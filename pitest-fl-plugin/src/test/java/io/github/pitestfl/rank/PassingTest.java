package io.github.pitestfl.rank;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PassingTest {
  private static final int TESTS = 100;

  @Property(seed = "1", tries = 200)
  void countsShortAndLongListsAlike(
      @ForAll @Size(max = 8) Set<@IntRange(max = TESTS - 1) Integer> others,
      @ForAll @IntRange(min = 1, max = 9) int stride) {
    List<TestCase> tests =
        IntStream.range(0, TESTS)
            .mapToObj(
                at ->
                    new TestCase(
                        "T#t" + at,
                        others.contains(at) ? otherThanPassed(at) : Verdict.PASSED,
                        1,
                        0,
                        null,
                        null))
            .toList();
    List<Integer> listed =
        IntStream.iterate(0, at -> at < TESTS, at -> at + stride).boxed().toList();

    assertThat(new Passing(tests).amongAscending(listed))
        .isEqualTo(listed.stream().filter(test -> !others.contains(test)).count());
  }

  private static Verdict otherThanPassed(int test) {
    return test % 2 == 0 ? Verdict.FAILED : Verdict.SKIPPED;
  }
}
