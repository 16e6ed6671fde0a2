package io.github.pitestfl.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import io.github.pitestfl.protocol.Thrown;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class JudgeTest {
  private static final Classes TESTS =
      new Classes(List.of(), List.of(Path.of("target/test-classes")), List.of());
  private static final TestRef REF = new TestRef("Some", "", "Some#test");
  private static final int FAILING = 0;
  private static final int PASSING = 1;
  private static final int LINE = 20;

  private final Judge judge = judgeOf(failed(LINE, mismatch(10, 14)));

  @Test
  void onlyAPassIsAFix() {
    assertThat(change(FAILING, new Outcome(REF, Outcome.Status.PASSED))).contains(Change.FIXED);
    assertThat(change(FAILING, new Outcome(REF, Outcome.Status.SKIPPED))).contains(Change.ABORTED);
    assertThat(change(FAILING, Outcome.ranAway(REF, "looped"))).contains(Change.DIFFERENT);
    assertThat(change(FAILING, failed(LINE, mismatch(10, 14)))).isEmpty();
  }

  @Test
  void aPassingTestBreaksByFailingOrRunningAway() {
    assertThat(change(PASSING, new Outcome(REF, Outcome.Status.PASSED))).isEmpty();
    assertThat(change(PASSING, new Outcome(REF, Outcome.Status.SKIPPED))).contains(Change.ABORTED);
    assertThat(change(PASSING, failed(LINE, "no"))).contains(Change.BROKE);
    assertThat(judge.judge(PASSING, Outcome.ranAway(REF, "looped"), false))
        .contains(new Cell(PASSING, Verdict.RAN_AWAY, Change.BROKE, "the test looped"));
  }

  @Test
  void theLineOfTheTestShowsProgress() {
    assertThat(change(FAILING, failed(LINE + 1, "no"))).contains(Change.LATER);
    assertThat(change(FAILING, failed(LINE - 1, "no"))).contains(Change.EARLIER);
  }

  @Property(seed = "1")
  void aNumberIsCloserOnlyIfItIsNearer(@ForAll @IntRange(min = -10, max = 30) int actual) {
    assertThat(
            change(FAILING, failed(LINE, mismatch(10, actual))).equals(Optional.of(Change.CLOSER)))
        .isEqualTo(Math.abs(actual - 10) < 4);
  }

  @Test
  void textIsCloserByEditDistance() {
    Judge ofText = judgeOf(failed(LINE, mismatch("kitten", "sitting")));

    assertThat(
            ofText
                .judge(FAILING, failed(LINE, mismatch("kitten", "sitten")), false)
                .map(Cell::change))
        .contains(Change.CLOSER);
    assertThat(
            ofText.judge(FAILING, failed(LINE, mismatch("kitten", "dog")), false).map(Cell::change))
        .contains(Change.DIFFERENT);
  }

  @Test
  void whatVariesWithoutAMutantIsNoChange() {
    assertThat(
            judgeOf(failed(LINE, "Box@1b6d3586"))
                .judge(FAILING, failed(LINE, "Box@4554617c"), false))
        .isEmpty();
    assertThat(
            judgeOf(failed(LINE, "at 10:01"), failed(LINE, "at 10:02"))
                .judge(FAILING, failed(LINE, "at 10:03"), false))
        .isEmpty();
  }

  private Optional<Change> change(int test, Outcome outcome) {
    return judge.judge(test, outcome, false).map(Cell::change);
  }

  private static Judge judgeOf(Outcome unmutated, Outcome... repeats) {
    return new Judge(
        TESTS, List.of(new Solo(FAILING, unmutated, unmutated, List.of(repeats), false, null)));
  }

  private static String mismatch(Object expected, Object actual) {
    return "expected:<" + expected + "> but was:<" + actual + ">";
  }

  private static Outcome failed(int line, String message) {
    Outcome outcome = new Outcome(REF, Outcome.Status.FAILED);
    outcome.thrown =
        new Thrown(
            "java.lang.AssertionError",
            message,
            JudgeTest.class.getName() + "\ttest\t" + line + "\n",
            null,
            null);
    return outcome;
  }
}
