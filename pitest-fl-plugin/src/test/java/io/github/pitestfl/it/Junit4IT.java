package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JUnit 3 and 4, with a separate fault behind each of their ways of writing tests. */
class Junit4IT {
  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    run = Observed.fully(Fixture.copy("junit4", folder), "test", "-Dmaven.test.failure.ignore");
  }

  @Test
  void seesTheFailuresThatSurefireSees() throws IOException {
    assertThat(run.tests(Verdict.FAILED))
        .containsExactlyInAnyOrder(
            "LegacyTest$Cases#testUsed",
            "AgeTest#adulthood[1]",
            "AreaTest#checkOblong",
            "ShelfTest#inUse",
            "TagTest#length[1]",
            "TagTest#length[2]");
    run.assertSameFailuresAsSurefire();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Legacy", "Age", "Area", "Shelf", "Tag"})
  void theFaultLeads(String file) throws IOException {
    run.assertFaultLeads(file);
  }

  @Test
  void ignoredTestsAndFailedAssumptionsNeitherPassNorFail() {
    assertThat(run.tests(Verdict.SKIPPED)).contains("ShelfTest#assumed");
    assertThat(run.tests(Verdict.PASSED))
        .contains("ShelfTest#oneBook", "ShelfTest#stillOneBook")
        .doesNotContain("ShelfTest#ignored");
  }

  @Test
  void invocationsAreRunAgainThoughTheirNamesAreSharedOrChange() {
    assertThat(run.credited())
        .contains("TagTest#length[0]", "TagTest#length[1]", "TagTest#length[2]");
  }

  @Test
  void neverRunsAnIntegrationTest() {
    assertThat(run.built().fixture().directory().resolve("target/deployed")).doesNotExist();
  }
}
