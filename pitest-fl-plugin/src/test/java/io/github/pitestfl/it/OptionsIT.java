package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our options and PIT's, on a red suite. */
class OptionsIT {
  private static final String PIT = "<artifactId>pitest-maven</artifactId>";
  private static final String SKIP_FAILING = "<skipFailingTests>true</skipFailingTests>";

  private Fixture project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Fixture.copy("muse", folder);
  }

  @Test
  void anUnknownOptionInThePomIsAnErrorThatListsTheValidOnes() throws Exception {
    configure("<fl.speed>high</fl.speed>");

    Built built = project.localize();

    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output())
        .contains("There is no option fl.speed", "fl.mode: fast or full", "fl.timeLimit: seconds");
  }

  @Test
  void thePomChoosesTestsAndTheCommandLineOverridesIt() throws Exception {
    configure("<fl.tests>Sums*#*Tax</fl.tests><fl.failBuild>true</fl.failBuild>");

    Built built = project.localize("-Dfl.failBuild=false");

    assertThat(built.exitCode()).as(built.output()).isZero();
    Evidence evidence = built.evidence();
    assertThat(evidence.explainedTests())
        .map(test -> evidence.tests().get(test).id())
        .containsExactlyInAnyOrder("demo.SumsTest#lowTax", "demo.SumsTest#highTax");
    assertThat(built.failingTests()).hasSize(3);
    assertThat(built.item("statement B")).isEmpty();
    assertThat(built.output()).contains("This explains 2 of the 3 failing tests");
  }

  @Test
  void aFilterThatMatchesNoFailingTestNamesThoseThatFail() throws Exception {
    Built built = project.localize("-Dfl.tests=Nothing*");

    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output())
        .contains("fl.tests=Nothing* matches no failing test", "demo.SumsTest#lowTax");
  }

  @Test
  void otherListenersAndInterceptorsStillWork() throws Exception {
    Built built =
        project.localize("-DoutputFormats=CSV", "-DextraFeatures=+EXPORT,+CLASSLIMIT(limit[1])");

    assertThat(built.output()).contains("3 tests fail. The suspects are above");
    long programs =
        built.evidence().mutants().stream().filter(mutant -> mutant.edit().isProgram()).count();
    assertThat(programs).isGreaterThan(1);
    assertThat(Files.readAllLines(built.report("mutations.csv"))).hasSize((int) programs);
  }

  @Test
  void findingNoTestIsAnError() throws Exception {
    Built built = project.localize("-DtargetTests=elsewhere.*");

    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output()).contains("No test was found", "targetTests");
  }

  @Test
  void skipFailingTestsGivesStockPit() throws Exception {
    configurePit(SKIP_FAILING);

    Built built = project.localize("-DoutputFormats=XML");

    assertThat(built.exitCode()).as(built.output()).isZero();
    assertThat(built.report("")).isDirectoryNotContaining("glob:**/fault-localization");
    assertThat(built.report("mutations.xml")).content().contains("gregor.mutators.MathMutator");
  }

  @Test
  void aDryRunGivesStockPit() throws Exception {
    Built built = project.localize("-Dpit.dryRun");

    assertThat(built.output())
        .contains("Mutation testing requires a green suite")
        .doesNotContain("suspects");
  }

  @Test
  void askingForTheFeatureByNameOverridesThemAndThresholdsStillApply() throws Exception {
    configurePit(SKIP_FAILING);

    Built built =
        project.localize(
            "-Dfeatures=+fl",
            "-Dfl.failBuild=false",
            "-Dfl.mode=full",
            "-Dfl.mutators=arithmetic",
            "-DmutationThreshold=90");

    assertThat(built.failingTests()).hasSize(3);
    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output()).contains("Mutation score of 60 is below threshold of 90");
  }

  @Test
  void aRunOutOfTimeStillRanksAndLeavesPitsHistoryAlone() throws Exception {
    Path history = Files.writeString(project.directory().resolve("history"), "from a green run");

    Built built =
        project.localize(
            "-Dfl.timeLimit=0", "-DhistoryInputFile=" + history, "-DhistoryOutputFile=" + history);

    assertThat(built.ranking().get("stoppedEarly").getAsBoolean()).isTrue();
    assertThat(built.evidence().mutants()).isEmpty();
    assertThat(built.item("statement A").orElseThrow().get("complete").getAsBoolean()).isFalse();
    assertThat(built.output()).contains("fl.timeLimit");
    assertThat(history).hasContent("from a green run");
  }

  private void configure(String options) throws IOException {
    configurePit("<pluginConfiguration>" + options + "</pluginConfiguration>");
  }

  private void configurePit(String settings) throws IOException {
    project.replace("../pom.xml", PIT, PIT + "<configuration>" + settings + "</configuration>");
  }
}
