package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatsTest {
  @TempDir Path module;
  private SampleRun run;

  @BeforeEach
  void makeRun() throws IOException {
    run = new SampleRun(module, SampleRun.HOSTILE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranking.csv", "tests.csv", "mutants.csv", "matrix.csv"})
  void aTableKeepsItsShapeAndHoldsNoFormula(String table) throws IOException {
    assertThat(rows(table))
        .allMatch(CSVRecord::isConsistent)
        .flatMap(CSVRecord::toList)
        .noneMatch(cell -> cell.startsWith("="))
        .anyMatch(cell -> cell.endsWith("\"é\", 値 😀"));
  }

  @Test
  void aNegativeScoreStaysANumber() throws IOException {
    assertThat(rows("ranking.csv")).extracting(row -> row.get("muse")).contains("-0.1");
  }

  @Test
  void theMatrixListsOnlyCellsThatWereRun() throws IOException {
    assertThat(rows("matrix.csv"))
        .extracting(row -> row.get("mutant") + " " + row.get("test") + " " + row.get("change"))
        .containsExactly(
            "0 0 fixed",
            "0 1 unchanged",
            "0 2 unchanged",
            "0 3 unchanged",
            "1 0 fixed",
            "1 1 broke",
            "2 0 unchanged",
            "3 4 different");
  }

  @Test
  void theSummaryHasThePlaceTheReasonAndTheDiff() throws IOException {
    assertThat(html(run.read("summary.md")))
        .contains(
            "<code>" + SampleRun.CODE + ":" + SampleRun.lineOf("fault") + "</code>",
            "Changing <code>&lt;</code> to <code>&lt;=</code> makes",
            "<code class=\"language-diff\">--- a/",
            "&lt;/script&gt;&lt;img",
            Findings.PATCH_CAVEAT)
        .doesNotContain("<img", "<a ", "</script", "<!--");
  }

  static String html(String markdown) {
    return HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
  }

  private List<CSVRecord> rows(String table) throws IOException {
    return CSVParser.parse(run.read(table), CSVFormat.RFC4180.builder().setHeader().get())
        .getRecords();
  }
}
