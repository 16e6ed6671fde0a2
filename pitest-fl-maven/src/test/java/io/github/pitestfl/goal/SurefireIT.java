package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pom that uses much of Surefire. Its tests fail wherever one setting is not honoured. */
class SurefireIT {
  private static final String FAILING = "demo.FareSpec#childOfEleven";

  private static Fixture project;
  private static String temporary;

  @BeforeAll
  static void copy(@TempDir Path folder) throws Exception {
    project = Fixture.copy("surefire", folder.resolve("my projects [old] (2)"));
    temporary = "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("temp [x]"));
  }

  @Test
  void theGoalSeesWhatMavenTestSees() throws Exception {
    Built surefire = Product.maven(project, "test", "-Dfrom.command=line");
    assertThat(failures(surefire)).as(surefire.output()).containsExactly(FAILING);
    Path coverage = project.directory().resolve("target/jacoco.exec");
    byte[] covered = Files.readAllBytes(coverage);

    Built built = Product.maven(project, Product.GOAL, "-Dfrom.command=line", temporary);

    assertThat(built.failingTests()).containsExactly(FAILING);
    assertThat(surefire.output()).contains("Tests run: " + built.evidence().tests().size() + ",");
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.evidence().tests().stream().map(test -> test.id().split("#")[0]).distinct())
        .as("runOrder")
        .containsExactly("demo.VintageSpec", "demo.JvmSpec", "demo.FareSpec");
    assertThat(built.exitCode()).as("testFailureIgnore").isZero();
    assertThat(coverage).hasBinaryContent(covered);
  }

  @Test
  void soDoesPitDespiteTestFailureIgnore() throws Exception {
    Built built =
        Product.maven(
            project,
            "-Ppit",
            "test-compile",
            "pitest:mutationCoverage",
            "-Dfrom.command=line",
            "-Dfl.failBuild=true");

    assertThat(built.failingTests()).containsExactly(FAILING);
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.exitCode()).isNotZero();
  }

  @Test
  void runsOnlyTheMethodsThatAreNamed() throws Exception {
    Built built = Product.maven(project, Product.GOAL, "-Dtest=FareSpec#child*");

    assertThat(built.evidence().tests())
        .extracting(test -> test.id())
        .containsExactlyInAnyOrder(FAILING, "demo.FareSpec#childOfThree");
  }

  @Test
  void saysSoOnAGreenSuite() throws Exception {
    Built built = Product.maven(project, Product.GOAL, "-Dtest=FareSpec#adult");

    assertThat(built.output()).contains("No test fails, so there is nothing to localize.");
    assertThat(built.exitCode()).isZero();
    assertThat(project.directory().resolve("target/pit-reports/fault-localization")).doesNotExist();
  }

  @Test
  void refusesAFilterThatMatchesNothing() throws Exception {
    Built built = Product.maven(project, Product.GOAL, "-Dtest=Nothing");

    assertThat(built.output()).contains("No test was found.");
    assertThat(built.exitCode()).isNotZero();
  }

  static List<String> failures(Built surefire) {
    return Pattern.compile("\\[ERROR] ([\\w.]+)\\.(\\w+)\\S* -- Time elapsed.*<<< ")
        .matcher(surefire.output())
        .results()
        .map(found -> found.group(1) + "#" + found.group(2))
        .toList();
  }
}
