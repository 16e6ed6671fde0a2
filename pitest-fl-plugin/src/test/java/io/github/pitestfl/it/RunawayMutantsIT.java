package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a mutant does to its JVM costs its own cell and nothing else. */
class RunawayMutantsIT {
  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    int port;
    try (ServerSocket free = Loopback.server()) {
      port = free.getLocalPort();
    }
    run =
        Observed.fully(
            Fixture.copy("runaway", folder),
            Observed.NEGATIONS_ONLY,
            "-Dfl.workers=2",
            "-Dfree.port=" + port);
  }

  @ParameterizedTest
  @ValueSource(strings = {"loops", "blocks", "deadlocks", "exhausts the heap", "exits", "swallows"})
  void theTestsAroundItKeepTheirVerdicts(String hazard) throws IOException {
    Mutant mutant = run.mutants(hazard).get(0);

    assertThat(run.changes(mutant)).containsOnlyKeys("HazardsTest#test2");
    assertThat(mutant.changed().get(0).verdict()).isEqualTo(Verdict.RAN_AWAY);
    assertThat(run.unchanged(mutant)).containsExactly("HazardsTest#test1", "HazardsTest#test3");
  }

  @Test
  void aPoisonedCacheReachesNoMutantBeforeOrAfter() throws IOException {
    Mutant poisons = run.mutants("poisons").get(0);

    assertThat(run.changes(poisons).get("RatesTest#lengthy").change()).isEqualTo(Change.FIXED);
    assertThat(run.changes(poisons).get("RatesTest#brief").change()).isEqualTo(Change.BROKE);
    assertThat(run.mutants("changes nothing"))
        .hasSize(2)
        .allSatisfy(
            mutant ->
                assertThat(run.unchanged(mutant))
                    .containsExactlyInAnyOrder("RatesTest#brief", "RatesTest#lengthy"));
  }

  @Test
  void testsThatShareAFileOrAPortDoNotDisturbEachOther() throws IOException {
    assertThat(run.mutants("harmless"))
        .hasSize(4)
        .allSatisfy(
            mutant ->
                assertThat(run.unchanged(mutant))
                    .containsExactlyInAnyOrder(
                        "SharingTest#fails", "SharingTest#file", "SharingTest#port"));
  }

  @Test
  void aSlowFirstStartIsNotBlamedOnAMutant() throws IOException {
    assertThat(run.unchanged(run.mutants("after a slow start").get(0)))
        .containsExactly("SlowStartTest#second", "SlowStartTest#wrong");
  }

  @Test
  void noTestIsGivenUp() {
    assertThat(run.evidence().tests()).allMatch(test -> test.unsteady() == null);
  }

  @Test
  void progressEstimatesTheTimeLeft() {
    assertThat(run.built().output()).containsPattern("\\d+ experiments run; about \\d+ s left");
  }
}
