package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleReportTest {
  @TempDir Path module;
  private SampleRun run;

  @BeforeEach
  void makeRun() throws IOException {
    run = new SampleRun(module, "EUR");
  }

  @Test
  void saysWhatFailsWhereWhyAndWhatToChange() {
    assertThat(console())
        .containsSequence(
            "2 of 5 tests fail, with 2 likely causes.",
            "",
            "Cause 1 of 2",
            "FAILED PriceTest#zero: expected: <-1> but was: <0>",
            "Strong evidence: a change at the first suspect makes the tests pass and breaks none.",
            "1. " + location("fault") + "  (90%*)",
            "- if (x < 0) { // fault",
            "+ if (x <= 0) { // EUR",
            "Changing `<` to `<=` makes 1 of 1 failing tests pass and breaks none of 3.",
            "Tested as patches/1.diff: compiled; fixes 1 failing test; keeps 3 covering tests passing.",
            "2. " + location("last") + "  (6%)",
            "| return 0; // last EUR")
        .contains(
            "Cause 2 of 2", Findings.PATCH_CAVEAT, Shortlist.PARTIAL_CAVEAT, "A note about EUR.")
        .anyMatch(line -> line.startsWith("Weak evidence"));
  }

  @Test
  void anInsertionStandsWhereItGoes() {
    int line = SampleRun.lineOf("fault");
    String diff =
        "--- a/x\n+++ b/x\n@@ -%s,2 +%<s,5 @@\n \tstart();\n+\tif (a) {\n+\t\tb();\n+\t}\n \tsuspect();\n"
            .formatted(line - 1);
    run.evidence =
        run.evidence.withPatches(
            List.of(new Patch(0, SampleRun.CODE, diff, line, line, List.of(), List.of(0), 3)));

    assertThat(console())
        .containsSequence("+ if (a) {", "+     b();", "+ }", "| suspect();")
        .noneMatch(text -> text.contains("start()"));
  }

  @Test
  void aRunThatWasCutShortSaysSo() {
    run.evidence = run.evidence.withRun(new Run("fast", 1, true, Map.of()), List.of());

    assertThat(console()).anyMatch(line -> line.startsWith("The time limit ended"));
  }

  @Test
  void aTieIsCalledATie() {
    List<Suspect> tied =
        List.of(
            SampleRun.suspect(2, 1, 0.5, Map.of(), "a"),
            SampleRun.suspect(2, 2, 0.5, Map.of(), "b"));
    run.ranking = new Ranking(tied, List.of(new Ranking.Group(List.of(0), tied)));

    assertThat(console())
        .contains("1= " + location("guard") + "  (50%)", "1= " + location("last") + "  (50%)")
        .anyMatch(line -> line.startsWith("Tied evidence: 2 places"));
  }

  @Test
  void aFixThatWasNotRunAgainstEveryTestIsNotStrongEvidence() {
    List<Mutant> mutants = new ArrayList<>(run.evidence.mutants());
    Mutant fix = mutants.get(0);
    mutants.set(0, new Mutant(0, fix.edit(), 0, fix.reach(), List.of(1), fix.changed(), true));
    run.evidence = run.evidence.withMutants(mutants).withPatches(List.of());

    assertThat(console())
        .anyMatch(line -> line.startsWith("Some evidence"))
        .noneMatch(line -> line.startsWith("Strong") || line.contains("patch"));
  }

  @Test
  void aSecondPlaceThatRepairsIsMentioned() {
    List<Mutant> mutants = new ArrayList<>(run.evidence.mutants());
    Mutant fix = mutants.get(0);
    mutants.add(new Mutant(1, fix.edit(), 0, 1, List.of(1, 2), fix.changed(), true));
    run.evidence = run.evidence.withMutants(mutants);

    assertThat(console()).anyMatch(line -> line.endsWith("so does one at 1 other place."));
  }

  @Test
  void aRepairThatTheOtherCluesDoubtIsNotStrongEvidence() {
    List<Suspect> items = List.of(SampleRun.suspect(1, 0, 0.3, Map.of(), SampleRun.REPAIR));
    run.ranking = new Ranking(items, List.of(new Ranking.Group(List.of(0), items)));

    assertThat(console()).anyMatch(line -> line.endsWith("other clues point elsewhere."));
  }

  @Test
  void aNoteThatStartsWithATestKeepsItsName() {
    run.evidence = run.evidence.withRun(run.evidence.run(), List.of("com.acme.A#b is flaky."));

    assertThat(console()).endsWith("com.acme.A#b is flaky.");
  }

  @Test
  void manyCausesStillFitOneScreen() {
    run.ranking =
        new Ranking(run.ranking.items(), Collections.nCopies(30, run.ranking.groups().get(0)));

    assertThat(console()).hasSizeLessThan(45).contains("The report has 27 more causes.");
  }

  @Test
  void missingSourcesAreNamed() throws IOException {
    Files.delete(module.resolve(SampleRun.CODE));

    assertThat(console())
        .contains("2. " + location("last") + "  (6%)")
        .anyMatch(line -> line.startsWith("No source was found for " + SampleRun.CODE));
  }

  @Test
  void noEscapeReachesTheTerminal() throws IOException {
    run = new SampleRun(module, SampleRun.HOSTILE);
    List<String> preview = ConsoleReport.preview(run.evidence, run.ranking, run.sources, run.mask);

    for (List<String> lines : List.of(run.console(), preview)) {
      assertThat(String.join("", lines))
          .contains("\\u001b[2J \\u202e", "値 😀")
          .doesNotContainPattern("[\\p{Cc}\\p{Cf}]");
    }
  }

  private List<String> console() {
    return run.console().stream().map(String::strip).toList();
  }

  private String location(String marker) {
    return module.resolve(SampleRun.CODE) + ":" + SampleRun.lineOf(marker);
  }
}
