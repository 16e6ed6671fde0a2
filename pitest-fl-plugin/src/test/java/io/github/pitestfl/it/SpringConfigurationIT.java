package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A Spring Boot application with filtered resources, two profiles and cached contexts. */
class SpringConfigurationIT {
  private static Fixture project;
  private static Built built;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    project = Fixture.copy("config-spring", folder);
    built = project.localize("-Dfl.timeLimit=200");
  }

  @TestFactory
  Stream<DynamicTest> eachKeyLeadsWithItsRepair() throws IOException {
    List<KeyFault> faults = KeyFault.in(project);
    assertThat(faults)
        .extracting(KeyFault::test)
        .containsExactlyInAnyOrderElementsOf(built.failingTests());
    return faults.stream().map(fault -> dynamicTest(fault.test(), () -> fault.assertFound(built)));
  }

  @Test
  void borrowsFromActiveProfilesOnly() throws IOException {
    assertThat(built.evidence().mutants())
        .filteredOn(mutant -> mutant.edit().operator().equals("value-borrowed"))
        .isNotEmpty();
    // Only the outlet profile has this value.
    assertThat(built.evidence().mutants()).noneMatch(mutant -> mutant.edit().to().equals("777"));
  }
}
