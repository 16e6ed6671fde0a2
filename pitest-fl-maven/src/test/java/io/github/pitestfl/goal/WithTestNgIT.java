package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Data providers, dependencies, groups, and a set-up for the whole suite in another class. */
class WithTestNgIT {
  private Fixture project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Fixture.copy("testng", folder);
  }

  @Test
  void explainsOneRowOfADataProviderAndADependentTest() throws Exception {
    Built built = Product.maven(project, Product.GOAL);

    assertThat(built.failingTests())
        .containsExactlyInAnyOrder("demo.TankTest#fits[3]", "demo.TankTest#thenFillsToTheBrim");
    assertThat(built.evidence().tests())
        .filteredOn(test -> test.verdict() == Verdict.SKIPPED)
        .extracting(TestCase::id)
        .containsExactly("demo.TankTest#notToday");
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.output()).contains("Changing `<` to `<=` makes");
  }

  @Test
  void followsASuiteFileUnderAnOlderTestNg() throws Exception {
    Built built =
        Product.maven(
            project, Product.GOAL, "-Dsurefire.suiteXmlFiles=suite.xml", "-Dtestng.version=6.14.3");

    assertThat(built.failingTests()).containsExactly("demo.FullTank#fill");
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.output()).contains("Changing `<` to `<=` makes");
  }
}
