package io.github.pitestfl.bench.generate;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.variant.Alteration;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code index.html}: how the variants fared, and each chosen bug with its diff. */
record SummaryPage(
    String subject,
    String settings,
    int tests,
    List<Count> counts,
    List<Histogram> plots,
    List<Entry> bugs) {
  private static final int ANSWER_RANGE = 49;
  private static final int TESTS_SHOWN = 5;

  record Count(String label, long variants) {}

  record Entry(
      String id,
      Grade grade,
      String kind,
      String closeness,
      List<String> changes,
      String failing,
      List<DiffLine> diff) {}

  record DiffLine(String style, String text) {}

  static SummaryPage of(
      String subject, String settings, int tests, List<Grade> grades, List<Bug> bugs) {
    List<Long> passed =
        grades.stream().filter(Grade::ranToTheEnd).map(grade -> (long) grade.passed()).toList();
    List<Histogram> plots =
        new ArrayList<>(List.of(Histogram.of("Variants by tests passed", passed, 0, tests, tests)));
    List<Grade.Answer> answers =
        grades.stream().map(Grade::answer).filter(Objects::nonNull).toList();
    answers.stream()
        .findFirst()
        .map(Grade.Answer::expected)
        .ifPresent(
            right ->
                plots.add(
                    Histogram.of(
                        "Wrong answers around the right one, " + right,
                        answers.stream().map(Grade.Answer::actual).toList(),
                        right - ANSWER_RANGE,
                        right + ANSWER_RANGE,
                        right)));
    return new SummaryPage(
        subject,
        settings,
        tests,
        counts(grades),
        plots,
        bugs.stream().map(SummaryPage::entry).toList());
  }

  static List<Count> counts(List<Grade> grades) {
    return Stream.of(Grade.Kind.values())
        .map(
            kind ->
                new Count(
                    kind.label(), grades.stream().filter(grade -> grade.kind() == kind).count()))
        .toList();
  }

  private static Entry entry(Bug bug) {
    List<String> failing = bug.fault().failingTests();
    return new Entry(
        bug.fault().id(),
        bug.grade(),
        bug.grade().kind().label(),
        Table.decimal(bug.grade().closeness(), 2),
        bug.variant().alterations().stream().map(Alteration::description).distinct().toList(),
        failing.stream().limit(TESTS_SHOWN).collect(joining(", "))
            + (failing.size() > TESTS_SHOWN ? ", ..." : ""),
        bug.diff().stream().map(line -> new DiffLine(style(line), line)).toList());
  }

  private static String style(String line) {
    if (line.startsWith("+++ ") || line.startsWith("--- ") || line.startsWith("@@")) {
      return "head";
    }
    return line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same";
  }

  void write(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      new DefaultMustacheFactory()
          .compile("io/github/pitestfl/bench/generate/summary.mustache")
          .execute(out, this);
    }
  }
}
