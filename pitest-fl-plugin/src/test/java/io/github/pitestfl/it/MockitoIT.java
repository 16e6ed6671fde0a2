package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Mutant;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mockito rewrites the very classes that we mutate. */
class MockitoIT {
  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    run = Observed.fully(Fixture.copy("mockito", folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Invoice", "Meter", "Tax"})
  void theFaultLeads(String file) throws IOException {
    run.assertFaultLeads(file);
  }

  @Test
  void aMutantThatLeavesAStrictStubUnusedIsNoFix() throws IOException {
    assertThat(run.mutants("skips the stub"))
        .flatMap(Mutant::changed)
        .isNotEmpty()
        .allSatisfy(cell -> assertThat(cell.how()).startsWith("UnnecessaryStubbingException"));
  }

  @Test
  void stubsHoldWhileTheirClassIsMutated() throws IOException {
    assertThat(run.built().item("stubbed")).isEmpty();
    assertThat(run.evidence().tests()).allMatch(test -> test.unsteady() == null);
    assertThat(run.credited()).contains("MockingTest#spied", "MockingTest#mockedStatic");
  }
}
