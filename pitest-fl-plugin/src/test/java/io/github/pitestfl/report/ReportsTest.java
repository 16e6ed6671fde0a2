package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  @TempDir Path module;

  @Test
  void aSecretIsInNoOutput() throws IOException {
    // Long enough to be shortened, and with characters that each format escapes.
    String secret = "hunter2<\"&" + "x".repeat(400);
    SampleRun run = new SampleRun(module, secret);
    run.mask = text -> text.replace(secret, "[hidden]");

    assertThat(filesIn(run.write().getParent()))
        .hasSize(10)
        .allSatisfy(
            file ->
                assertThat(file).content().containsIgnoringCase("hidden").doesNotContain("unter2"));
    assertThat(run.console().toString()).contains("[hidden]").doesNotContain("unter2");
  }

  @Test
  void aLaterRunLeavesNothingOfAnEarlierOne() throws IOException {
    SampleRun run = new SampleRun(module, "EUR");
    run.addPitPages();
    Path patch = run.write().resolveSibling("patches/1.diff");
    assertThat(patch).exists();

    run.evidence = run.evidence.withPatches(List.of());
    run.write();

    assertThat(patch).doesNotExist();
    assertThat(Files.readString(run.pit.resolve("index.html"))).containsOnlyOnce(Reports.FOLDER);
  }

  @Test
  void clearingRestoresPitsPages() throws IOException {
    SampleRun run = new SampleRun(module, "EUR");
    run.addPitPages();
    List<Path> pages = filesIn(run.pit);
    String before = Files.readString(pages.get(0));
    run.write();
    assertThat(Files.readString(pages.get(0))).contains("../" + Reports.FOLDER);

    Reports.clear(run.pit);

    assertThat(filesIn(run.pit)).isEqualTo(pages);
    assertThat(Files.readString(pages.get(0))).isEqualTo(before);
  }

  @Test
  void latin1SourcesAreShownInUtf8AndPatchedInLatin1() throws IOException {
    SampleRun run = new SampleRun(module, "café", StandardCharsets.ISO_8859_1);

    assertThat(run.read("ranking.csv")).contains("return 0; // last café");
    assertThat(run.write().resolveSibling("patches/1.diff"))
        .content(StandardCharsets.ISO_8859_1)
        .contains("// café");
  }

  @Test
  void withoutScriptsThePageShowsTheConsoleReport() throws IOException {
    assertThat(new SampleRun(module, "EUR").read("index.html"))
        .contains("<pre id=\"plain\">2 of 5 tests fail", "+ if (x &lt;= 0) {");
  }

  @Test
  void evidenceSurvivesSavingAndLoading() throws IOException {
    SampleRun run = new SampleRun(module, SampleRun.HOSTILE);

    assertThat(EvidenceFile.read(run.write().resolveSibling(EvidenceFile.NAME)))
        .isEqualTo(run.evidence);
  }

  @Test
  void newerEvidenceIsRefusedEvenIfItsShapeChanged() throws IOException {
    Path file = Files.writeString(module.resolve("new.json"), "{\"sites\":3,\"formatVersion\":99}");

    assertThatThrownBy(() -> EvidenceFile.read(file))
        .hasMessageContainingAll("new.json", "formatVersion 99", "Upgrade");
  }

  @Test
  void otherFilesAreRefused() throws IOException {
    for (String content :
        List.of("", "[1]", "{\"formatVersion\":1}", "{\"formatVersion\":1,\"si")) {
      Path file = Files.writeString(module.resolve("other.json"), content);

      assertThatThrownBy(() -> EvidenceFile.read(file))
          .hasMessageContaining("other.json is not an evidence file");
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
