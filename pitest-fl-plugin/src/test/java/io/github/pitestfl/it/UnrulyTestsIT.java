package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that hang, exit, or give another verdict each time. */
class UnrulyTestsIT {
  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    run =
        Observed.fully(
            Fixture.copy("unruly", folder),
            "-Dfl.testTimeout=4",
            "-DargLine=-Xmx128m",
            "-Dfl.mutators=negate-condition,boundary,constant,drop-term");
  }

  @Test
  void aTestThatHangsOrExitsFailsAndTheOthersStillRun() {
    assertThat(run.tests(Verdict.RAN_AWAY))
        .containsExactlyInAnyOrder(
            "EndlessTest#blocks",
            "EndlessTest#exits",
            "EndlessTest#ignoresInterrupts",
            "EndlessTest#loops",
            "EndlessTest#loopsAgain",
            "FatalTest#crashesTheJvm",
            "FatalTest#exhaustsTheHeap");
    assertThat(run.tests(Verdict.PASSED))
        .containsExactlyInAnyOrder(
            "EndlessTest#negative",
            "EndlessTest#starts",
            "FatalTest#oneDigit",
            "UnsteadyTest#first",
            "UnsteadyTest#needsFirst");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Countdown", "Launcher", "Digits", "Weekdays", "Padding"})
  void theFaultBehindItLeads(String file) throws IOException {
    run.assertFaultLeads(file);
  }

  @Test
  void saysWhichTestsNeverEndOrRunNoProjectCode() {
    assertThat(run.evidence().notes())
        .anyMatch(note -> note.matches("demo.EndlessTest#blocks never ends.*fl.testTimeout.*"))
        .anyMatch(
            note ->
                note.matches("demo.EndlessTest#noProjectCode .*the test itself may be at fault."));
  }

  @Test
  void unsteadyTestsAreNamedAndEarnNoMutantCredit() throws IOException {
    assertThat(run.test("UnsteadyTest#flaky").unsteady()).isEqualTo(TestCase.Unsteady.FLAKY);
    assertThat(run.test("UnsteadyTest#spoiltByFirst").unsteady())
        .isEqualTo(TestCase.Unsteady.ORDER_DEPENDENT);
    assertThat(run.built().output())
        .contains(
            "UnsteadyTest#flaky is flaky", "UnsteadyTest#spoiltByFirst passes when run alone");
    assertThat(run.credited()).isNotEmpty().noneMatch(test -> test.startsWith("UnsteadyTest"));
    assertThat(run.built().item("sound")).isPresent();
  }

  @Test
  void aTimeoutThatOnlyTheProbesCauseIsNoFailure() {
    assertThat(run.test("HurriedTest#slowWhenObserved").verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(run.evidence().notes())
        .anyMatch(note -> note.startsWith("demo.HurriedTest#slowWhenObserved is left out"));
    assertThat(run.test("HurriedTest#alwaysSlow").verdict()).isEqualTo(Verdict.FAILED);
  }

  @Test
  void messagesAreBounded() {
    assertThat(run.test("EndlessTest#noProjectCode").failure().message()).hasSizeBetween(100, 2100);
  }
}
