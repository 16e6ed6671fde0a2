package io.github.pitestfl.report;

import static io.github.pitestfl.evidence.Change.BROKE;
import static io.github.pitestfl.evidence.Change.DIFFERENT;
import static io.github.pitestfl.evidence.Change.FIXED;
import static io.github.pitestfl.evidence.Verdict.FAILED;
import static io.github.pitestfl.evidence.Verdict.PASSED;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.Precondition.Node;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A made-up run with two causes, a wrong guard and a wrong key. A text of the test's choice is put
 * in every place where a user's text can be. The ranking is given, so weights cannot move it.
 */
final class SampleRun {
  static final String CODE = "src/main/java/com/acme/Price.java";
  static final String SETTINGS = "src/main/resources/shop.properties";
  static final String HOSTILE =
      "=1+1 </script><img src=x onerror=alert(1)><!-- \u001b[2J \u202e ``` [a](b) {0} %s \"é\", 値 😀";
  static final String REPAIR =
      "changing `<` to `<=` makes 1 of 1 failing tests pass and breaks none of 3";

  private static final String SOURCE =
      """
      package com.acme;

      class Price {
        static int band(int x) {
          if (x < 0) { // fault
            return -1;
          }
          if (x >= 10) { // guard
            return 1;
          }
          return 0; // last TEXT
        }
      }
      """;

  final Path module;
  final Path pit;
  final Sources sources;
  Evidence evidence;
  Ranking ranking;
  UnaryOperator<String> mask = UnaryOperator.identity();

  SampleRun(Path module, String text) throws IOException {
    this(module, text, StandardCharsets.UTF_8);
  }

  SampleRun(Path module, String text, Charset charset) throws IOException {
    this.module = module;
    this.pit = module.resolve("target/pit-reports");
    this.sources = new Sources(module, List.of(Path.of("src/main/java")), charset);
    AtomicFile.write(module.resolve(CODE), SOURCE.replace("TEXT", text).getBytes(charset));
    AtomicFile.write(module.resolve(SETTINGS), ("currency=" + text + "\n").getBytes(charset));
    this.evidence = evidence(text);
    this.ranking = ranking(text);
  }

  static int lineOf(String marker) {
    return (int) SOURCE.lines().takeWhile(line -> !line.contains("// " + marker)).count() + 1;
  }

  Path write() {
    return Reports.write(evidence, ranking, sources, pit, mask);
  }

  String read(String report) throws IOException {
    return Files.readString(write().resolveSibling(report));
  }

  List<String> console() {
    return ConsoleReport.lines(evidence, ranking, sources, mask);
  }

  /** Stand-ins for the pages that PIT writes. */
  void addPitPages() {
    for (String page : List.of("index.html", "com.acme/Price.java.html")) {
      AtomicFile.write(pit.resolve(page), "<html><body><h1>PIT é " + page + "</h1></body></html>");
    }
  }

  private static Evidence evidence(String text) {
    return new Evidence(
        Evidence.FORMAT_VERSION,
        new Run("fast", 2, false, Map.of("observe", 1200L)),
        List.of(
            line("fault", List.of(0, 1, 2, 3)),
            line("guard", List.of(0, 1, 2)),
            line("last", List.of(0, 1)),
            new Site(
                Site.Kind.KEY,
                SETTINGS,
                1,
                null,
                null,
                "currency",
                List.of(4),
                Set.of(Trait.CHANGED))),
        List.of(
            failing("PriceTest#zero", 1, "expected: <-1> but was: <0>"),
            new TestCase("com.acme.PriceTest#nine", PASSED, 90, 1, null, null),
            new TestCase("com.acme.PriceTest#ten", PASSED, 80, 2, null, null),
            new TestCase("com.acme.PriceTest#negative", PASSED, 70, 3, null, null),
            failing("SettingsTest#currency " + text, 4, text + "\nsecond line"),
            new TestCase("com.acme.PriceTest#later", Verdict.SKIPPED, 0, 5, null, null)),
        List.of(List.of(0, 1, 2, 3), List.of(0, 1, 2), List.of(4)),
        mutants(text),
        List.of(trace(0, List.of(0, 1, 2)), trace(4, List.of(3))),
        List.of(precondition(text), new Precondition(4, text, "", List.of(), List.of())),
        List.of(patch(text)),
        List.of("a note about " + text));
  }

  private static List<Mutant> mutants(String text) {
    Cell fixed = new Cell(0, PASSED, FIXED, null);
    Cell broke = new Cell(1, FAILED, BROKE, text);
    Cell different = new Cell(4, FAILED, DIFFERENT, text);
    Edit boundary = new Edit("boundary", Edit.Target.OPERATION, "<", "<=", "changing `<` to `<=`");
    Edit negate = new Edit("negate", Edit.Target.CONDITION, "x < 0", "!($0)", "negating `x < 0`");
    Edit constant = new Edit("constant", Edit.Target.LITERAL, "10", "11", "changing `10` to `11`");
    Edit value = new Edit("value", Edit.Target.VALUE, text, text, text);
    return List.of(
        new Mutant(0, boundary, 3, 0, List.of(1, 2, 3), List.of(fixed), true),
        new Mutant(0, negate, 3, 0, List.of(), List.of(fixed, broke), false),
        new Mutant(1, constant, 9, 1, List.of(0), List.of(), false),
        new Mutant(3, value, 0, 2, List.of(), List.of(different), false));
  }

  private static Precondition precondition(String text) {
    return new Precondition(
        0,
        null,
        "For x = 0 the test needs `x < 0` " + text,
        List.of(0),
        List.of(
            new Node("x < 0", List.of(), List.of(0), false, false, true),
            new Node("0 == -1 " + text, List.of(), List.of(2), false, false, false),
            new Node("or", List.of(0, 1), List.of(), true, false, true),
            new Node("not", List.of(0), List.of(), true, true, false),
            new Node("-1 == -1", List.of(), List.of(), false, true, true),
            new Node("or", List.of(3, 4), List.of(), true, true, true),
            new Node("and", List.of(2, 5), List.of(), true, false, true)));
  }

  private static Patch patch(String text) {
    int line = lineOf("fault");
    String fixed = "    if (x <= 0) { // " + text;
    String diff =
        "--- a/%1$s\n+++ b/%1$s\n@@ -%2$s,2 +%2$s,2 @@\n-    if (x < 0) { // fault\n+%3$s\n"
                .formatted(CODE, line, fixed)
            + "       return -1;\n";
    return new Patch(0, CODE, diff, line, line, List.of(fixed), List.of(0), 3);
  }

  private static Ranking ranking(String text) {
    Suspect fault =
        new Suspect(
            1,
            0,
            0.9,
            scores(0.5, 0.25, 0.33),
            false,
            0,
            List.of(0),
            List.of(1),
            true,
            List.of(REPAIR, "negating it makes a failing test pass"));
    Suspect last = suspect(2, 2, 0.06, scores(0.71, 0, 1), "it returns `" + text + "`");
    Suspect guard = suspect(3, 1, 0.04, scores(0.58, -0.1, 0.5), "the failing test runs it");
    Suspect key = suspect(1, 3, 1, scores(1, 0, 2), text);
    return new Ranking(
        List.of(key, fault, last, guard),
        List.of(
            new Ranking.Group(List.of(0), List.of(fault, last, guard)),
            new Ranking.Group(List.of(4), List.of(key))));
  }

  static Suspect suspect(int rank, int site, double score, Map<String, Double> scores, String why) {
    return new Suspect(
        rank, site, score, scores, true, null, List.of(), List.of(), false, List.of(why));
  }

  static Trace trace(int test, List<Integer> sites) {
    return new Trace(test, sites, List.of(), List.of(), List.of());
  }

  static TestCase failing(String name, int path, String message) {
    List<StackFrame> stack = List.of(new StackFrame("com.acme.Price", "band", lineOf("last"), 2));
    Failure failure = new Failure("java.lang.AssertionError", message, stack, message, "0", null);
    return new TestCase("com.acme." + name, FAILED, 100, path, failure, null);
  }

  private static Map<String, Double> scores(double ochiai, double muse, double dstar) {
    return Map.of("ochiai", ochiai, "muse", muse, "dstar", dstar);
  }

  private static Site line(String marker, List<Integer> tests) {
    return new Site(
        Site.Kind.LINE, CODE, lineOf(marker), "com.acme.Price", "band(I)I", null, tests, Set.of());
  }
}
