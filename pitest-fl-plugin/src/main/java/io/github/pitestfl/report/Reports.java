package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The files of a run, in one folder under PIT's report directory. */
public final class Reports {
  public static final String FOLDER = "fault-localization";

  private Reports() {}

  /**
   * Replaces the reports of any earlier run. Call it after PIT has written its own pages, since
   * only those that exist are linked with ours.
   *
   * @param mask hides the secrets in a piece of the user's text; several threads call it
   * @return the HTML report
   */
  public static Path write(
      Evidence evidence,
      Ranking ranking,
      Sources sources,
      Path pitReportDir,
      UnaryOperator<String> mask) {
    clear(pitReportDir);
    Findings findings = new Findings(evidence, ranking, sources, mask);
    PitPages pit = new PitPages(pitReportDir);
    Path folder = pitReportDir.resolve(FOLDER);
    // The user is waiting, and the workers have left the cores free.
    formats(findings, pit).entrySet().parallelStream()
        .forEach(file -> file.getValue().accept(folder.resolve(file.getKey())));
    for (Patch patch : findings.evidence().patches()) {
      // git compares bytes, so a patch needs the encoding of the file that it changes.
      AtomicFile.write(
          folder.resolve(findings.fileOf(patch)),
          patch.diff().getBytes(sources.charsetOf(patch.file())));
    }
    pit.link(evidence);
    return folder.resolve(PitPages.INDEX);
  }

  private static Map<String, Consumer<Path>> formats(Findings findings, PitPages pit) {
    return Map.ofEntries(
        Map.entry(PitPages.INDEX, text(() -> HtmlReport.render(findings, pit))),
        Map.entry(EvidenceFile.NAME, file -> EvidenceFile.write(findings.evidence(), file)),
        Map.entry("ranking.json", text(() -> RankingFile.render(findings))),
        Map.entry("ranking.sarif", text(() -> SarifReport.render(findings))),
        Map.entry("summary.md", text(() -> MarkdownReport.render(findings))),
        Map.entry("ranking.csv", text(() -> CsvReport.ranking(findings))),
        Map.entry("tests.csv", text(() -> CsvReport.tests(findings))),
        Map.entry("mutants.csv", text(() -> CsvReport.mutants(findings))),
        Map.entry(
            "matrix.csv", file -> AtomicFile.stream(file, out -> CsvReport.matrix(findings, out))));
  }

  private static Consumer<Path> text(Supplier<String> render) {
    return file -> AtomicFile.write(file, render.get());
  }

  /** Removes what an earlier run wrote, so that it cannot be taken for this run's answer. */
  public static void clear(Path pitReportDir) {
    Path folder = pitReportDir.resolve(FOLDER);
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
      new PitPages(pitReportDir).unlink();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot remove the earlier report in " + folder + ". Delete it and run again.", e);
    }
  }
}
