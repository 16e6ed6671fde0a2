package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where no test fails, PIT is as it is without us. */
class GreenSuiteIT {
  private static final String[] OPTIONS = {"-DoutputFormats=XML", "-DmutationThreshold=90"};

  @Test
  void pitGivesTheSameResultsAsWithoutTheJar(@TempDir Path folder) throws Exception {
    Built with = Fixture.copy("green", folder.resolve("with")).localize(OPTIONS);
    Fixture stock = Fixture.copy("green", folder.resolve("without"));
    Path parent = stock.directory().resolveSibling("pom.xml");
    Files.writeString(
        parent,
        Files.readString(parent)
            .replaceFirst("(?s)<dependency>\\s*<groupId>io.github.pitestfl.*?</dependency>", ""));
    Built without = stock.localize(OPTIONS);

    assertThat(with.report("mutations.xml"))
        .hasSameTextualContentAs(without.report("mutations.xml"))
        .content()
        .contains("KILLED", "SURVIVED", "NO_COVERAGE");
    assertThat(with.report("")).isDirectoryNotContaining("glob:**/fault-localization");
    assertThat(scores(with))
        .isEqualTo(scores(without))
        .anyMatch(line -> line.contains("below threshold of 90"));
    assertThat(ourLines(with))
        .containsExactly("[pitest-fl] No test fails, so there is nothing to localize.");
    assertThat(ourLines(without)).isEmpty();
  }

  @Test
  void pitStillRefusesASuiteThatOnlyItsRunnerFails(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("green", folder);
    // PIT's probes add a field to each class.
    project.replace(
        "src/test/java/demo/StockTest.java",
        "assertTrue(",
        "assertTrue(Stock.class.getDeclaredFields().length == 0 && ");

    Built built = project.localize();

    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output())
        .contains(
            "Only PIT's own runner sees failing tests", "Mutation testing requires a green suite");
  }

  @Test
  void saysSoWhenOnlySurefireSeesAFailure(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("green", folder);
    project.replace(
        "src/test/java/demo/StockTest.java",
        "assertTrue(",
        "assertTrue(!java.util.Arrays.toString(new Error().getStackTrace()).contains(\"surefire\") && ");

    Built built = project.maven("test", "pitest:mutationCoverage", "-Dmaven.test.failure.ignore");

    assertThat(ourLines(built)).last().asString().contains("tests failed in demo.StockTest.");
  }

  private static List<String> scores(Built built) {
    return built
        .output()
        .lines()
        .filter(line -> line.startsWith(">> ") || line.contains("threshold"))
        .toList();
  }

  private static List<String> ourLines(Built built) {
    return built.output().lines().filter(line -> line.contains("[pitest-fl]")).toList();
  }
}
