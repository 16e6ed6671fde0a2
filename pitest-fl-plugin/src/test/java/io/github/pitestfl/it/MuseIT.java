package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The worked value of MUSE, and what a red run leaves for people and for PIT's reports. */
class MuseIT {
  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    // Fast mode, since it completes a matrix that is this cheap.
    Built built =
        Fixture.copy("muse", folder)
            .localize(
                "-Dfl.mutators=arithmetic",
                "-Dfl.timeLimit=120",
                "-DoutputFormats=HTML,XML",
                "-Dfl.failBuild=false");
    run = new Observed(built, built.evidence());
  }

  @Test
  void theMatrixIsThatOfTheWorkedValue() throws IOException {
    assertThat(fixedAndBroken("statement A")).containsExactlyInAnyOrder("2,0", "0,1", "0,0");
    assertThat(fixedAndBroken("statement B")).containsExactlyInAnyOrder("0,3", "1,4");
    assertThat(run.evidence().mutants()).allMatch(run.evidence()::isComplete);
  }

  @Test
  void museGivesTheWorkedValue() throws IOException {
    assertThat(score("statement A", "muse")).isCloseTo(0.129630, within(1e-6));
    assertThat(score("statement B", "muse")).isCloseTo(-0.175926, within(1e-6));
  }

  @Test
  void theOtherTechniquesFollowTheirFormulas() throws IOException {
    // Of 3 failing and 5 passing tests, 2 and 1 execute statement A.
    assertThat(score("statement A", "ochiai")).isCloseTo(2 / 3.0, within(1e-6));
    assertThat(score("statement A", "op2")).isCloseTo(2 - 1 / 6.0, within(1e-6));
    assertThat(score("statement A", "tarantula")).isCloseTo(10 / 13.0, within(1e-6));
    assertThat(score("statement A", "dstar")).isCloseTo(2, within(1e-6));
    assertThat(score("statement A", "metallaxis")).isCloseTo(2 / Math.sqrt(6), within(1e-6));
  }

  @Test
  void theMatrixHoldsHowEachTestFailed() throws IOException {
    assertThat(run.mutants("statement B"))
        .flatMap(Mutant::changed)
        .map(Cell::how)
        .contains("AssertionError: expected:<3> but was:<4>");
  }

  @Test
  void unrelatedFaultsEachLeadTheirOwnGroup() throws IOException {
    assertThat(Built.objects(run.built().ranking(), "groups")).hasSize(2);
    assertThat(run.built().leaders())
        .containsExactly(run.line("Sums", "statement A"), run.line("Sums", "statement B"));
  }

  @Test
  void theBuildEndsGreenOnRequestAndStillPrintsTheSuspects() throws IOException {
    assertThat(run.built().exitCode()).isZero();
    assertThat(run.built().output()).contains("1. " + run.line("Sums", "statement A"));
    assertThat(run.built().ranking().get("formatVersion").getAsInt()).isEqualTo(1);
  }

  @Test
  void pitListsOurMutantsAndOnlyPassingTestsKillThem() throws IOException {
    String xml = Files.readString(run.built().report("mutations.xml"));
    assertThat(
            Pattern.compile("status='(\\w+)'").matcher(xml).results().map(match -> match.group(1)))
        .containsExactlyInAnyOrder("KILLED", "KILLED", "KILLED", "SURVIVED", "SURVIVED");
    assertThat(run.built().report("demo/Sums.java.html")).content().contains("(fixes 2 failing)");
    assertThat(run.built().report("index.html"))
        .content()
        .contains("fault-localization/index.html");
  }

  private static List<String> fixedAndBroken(String comment) throws IOException {
    return run.mutants(comment).stream()
        .map(mutant -> mutant.tests(Change.FIXED).size() + "," + mutant.tests(Change.BROKE).size())
        .toList();
  }

  private static double score(String comment, String technique) throws IOException {
    return run.built()
        .item(comment)
        .orElseThrow()
        .getAsJsonObject("scores")
        .get(technique)
        .getAsDouble();
  }
}
