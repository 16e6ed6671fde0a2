package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.rank.Suspect;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/**
 * The ranking and the matrix as RFC 4180 tables. The matrix has a row for each cell that was run,
 * since a grid of every test by every mutant would be nearly empty and far too large.
 */
final class CsvReport {
  private static final String END = "\r\n";
  private static final String STARTS_A_FORMULA = "=+-@";

  private CsvReport() {}

  static String ranking(Findings findings) {
    List<Suspect> items = findings.ranking().items();
    List<String> techniques =
        items.stream().flatMap(s -> s.scores().keySet().stream()).distinct().sorted().toList();
    StringBuilder csv = new StringBuilder("rank,kind,file,line,key,score,complete,code,reason");
    techniques.forEach(technique -> csv.append(',').append(technique));
    csv.append(END);
    for (Suspect suspect : items) {
      Site site = findings.site(suspect);
      fields(csv, suspect.rank(), site.kind(), site.file(), site.line(), site.key());
      fields(csv.append(','), suspect.score(), suspect.complete());
      fields(csv.append(','), findings.code(site).orElse(""), findings.reason(suspect));

      techniques.forEach(technique -> fields(csv.append(','), suspect.scores().get(technique)));
      csv.append(END);
    }
    return csv.toString();
  }

  static String tests(Findings findings) {
    StringBuilder csv = new StringBuilder("test,id,verdict,micros" + END);
    for (int i = 0; i < findings.evidence().tests().size(); i++) {
      TestCase test = findings.test(i);
      fields(csv, i, test.id(), test.verdict(), test.micros()).append(END);
    }
    return csv.toString();
  }

  static String mutants(Findings findings) {
    Evidence evidence = findings.evidence();
    StringBuilder csv =
        new StringBuilder("mutant,file,line,operator,description,testsReaching,testsRun" + END);
    for (int i = 0; i < evidence.mutants().size(); i++) {
      Mutant mutant = evidence.mutants().get(i);
      Site site = evidence.sites().get(mutant.site());
      fields(csv, i, site.file(), site.line(), mutant.edit().operator());
      fields(csv.append(','), mutant.edit().description());
      fields(csv.append(','), evidence.testsReaching(mutant).size(), mutant.testsRun()).append(END);
    }
    return csv.toString();
  }

  static void matrix(Findings findings, Writer out) throws IOException {
    List<Mutant> mutants = findings.evidence().mutants();
    out.write("mutant,test,change,how" + END);
    for (int i = 0; i < mutants.size(); i++) {
      StringBuilder csv = new StringBuilder();
      for (Cell cell : mutants.get(i).changed()) {
        fields(csv, i, cell.test(), cell.change(), cell.how()).append(END);
      }
      for (int test : mutants.get(i).unchanged()) {
        csv.append(i).append(',').append(test).append(",unchanged," + END);
      }
      out.append(csv);
    }
  }

  private static StringBuilder fields(StringBuilder csv, @Nullable Object... values) {
    for (int i = 0; i < values.length; i++) {
      csv.append(i == 0 ? "" : ",").append(field(values[i]));
    }
    return csv;
  }

  private static String field(@Nullable Object value) {
    if (value instanceof Enum<?> constant) {
      return Text.lowerCase(constant);
    }
    if (!(value instanceof String text)) {
      return Objects.toString(value, "");
    }
    String shown = Text.visible(text);
    String start = shown.stripLeading();
    // The apostrophe is how a spreadsheet is told that a cell is text.
    boolean formula = !start.isEmpty() && STARTS_A_FORMULA.indexOf(start.charAt(0)) >= 0;
    return StringEscapeUtils.escapeCsv(formula ? "'" + shown : shown);
  }
}
