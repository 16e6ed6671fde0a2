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
import java.util.function.Function;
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
    formats(pit).entrySet().parallelStream()
        .forEach(
            file ->
                AtomicFile.write(folder.resolve(file.getKey()), file.getValue().apply(findings)));
    for (Patch patch : findings.evidence().patches()) {
      // git compares bytes, so a patch needs the encoding of the file that it changes.
      AtomicFile.write(
          folder.resolve(findings.fileOf(patch)),
          patch.diff().getBytes(sources.charsetOf(patch.file())));
    }
    pit.link(evidence);
    return folder.resolve(PitPages.INDEX);
  }

  private static Map<String, Function<Findings, String>> formats(PitPages pit) {
    return Map.ofEntries(
        Map.entry(PitPages.INDEX, findings -> HtmlReport.render(findings, pit)),
        Map.entry(EvidenceFile.NAME, findings -> EvidenceFile.render(findings.evidence())),
        Map.entry("ranking.json", RankingFile::render),
        Map.entry("ranking.sarif", SarifReport::render),
        Map.entry("summary.md", MarkdownReport::render),
        Map.entry("ranking.csv", CsvReport::ranking),
        Map.entry("tests.csv", CsvReport::tests),
        Map.entry("mutants.csv", CsvReport::mutants),
        Map.entry("matrix.csv", CsvReport::matrix));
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
