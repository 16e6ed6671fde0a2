package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** JUnit 5 and 6, with a separate fault behind each of their ways of writing tests. */
class JupiterIT {
  private static final String[] FAULTS = {
    "Catalog", "Pool", "Perimeter", "Limit", "Steps", "Quota", "Share", "Change"
  };

  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    run = Observed.fully(Fixture.copy("jupiter", folder), "test", "-Dmaven.test.failure.ignore");
  }

  static String[] faults() {
    return FAULTS;
  }

  @Test
  void seesTheFailuresThatSurefireSeesWithAnIdForEachInvocation() throws IOException {
    assertThat(run.tests(Verdict.FAILED))
        .containsExactlyInAnyOrder(
            "CatalogTest#load",
            "PoolTest#spare",
            "PerimeterTest#inherited",
            "PerimeterTest$Outer$Inner#deep",
            "PerimeterTest#repeated[2]",
            "PerimeterTest#named[2]",
            "LimitTest#many[700]",
            "StepsTest#made[2]",
            "QuotaTest#doubles",
            "ShareTest#onPool",
            "ChangeTest#vintage");
    assertThat(run.evidence().tests()).map(TestCase::id).doesNotHaveDuplicates();
    run.assertSameFailuresAsSurefire();
  }

  @ParameterizedTest
  @MethodSource("faults")
  void theFaultLeads(String file) throws IOException {
    run.assertFaultLeads(file);
  }

  @Test
  void rerunningOneInvocationDoesNotRunTheOthers() {
    assertThat(run.built().fixture().directory().resolve("target/runs"))
        .as("one run by Surefire and one by us")
        .hasContent("xx");
  }

  @Test
  void aMutantThatMakesAfterAllThrowBreaksTheTest() throws IOException {
    assertThat(run.mutants("counts"))
        .filteredOn(mutant -> mutant.edit().description().equals("changing `+` to `-`"))
        .singleElement()
        .satisfies(
            mutant ->
                assertThat(run.changes(mutant).get("PoolCountTest#leases").change())
                    .isEqualTo(Change.BROKE));
  }

  @Test
  void aMutantThatMakesATestAbortHasNotFixedIt() throws IOException {
    assertThat(run.mutants("gate"))
        .flatMap(Mutant::changed)
        .map(Cell::change)
        .containsOnly(Change.ABORTED);
    assertThat(run.tests(Verdict.SKIPPED)).contains("QuotaTest#assumed");
    assertThat(run.tests(Verdict.PASSED)).doesNotContain("QuotaTest#disabled");
  }

  @Test
  void junit6WithParallelExecutionGivesTheSameRanking(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("jupiter", folder);
    Files.writeString(
        Files.createDirectories(project.directory().resolve("src/test/resources"))
            .resolve("junit-platform.properties"),
        """
        junit.jupiter.execution.parallel.enabled=true
        junit.jupiter.execution.parallel.mode.default=concurrent
        """);

    Observed parallel = Observed.fully(project, "-Djunit.version=6.1.3");

    assertThat(parallel.built().failingTests()).hasSameElementsAs(run.built().failingTests());
    assertThat(ranks(parallel)).isEqualTo(ranks(run));
  }

  private static Map<String, Integer> ranks(Observed observed) throws IOException {
    return observed.built().items().stream()
        .collect(Collectors.toMap(Built::location, item -> item.get("rank").getAsInt()));
  }
}
