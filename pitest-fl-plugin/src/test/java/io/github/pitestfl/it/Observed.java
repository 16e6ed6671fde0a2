package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's evidence, asked about by the comments that mark the fixture's lines. */
record Observed(Built built, Evidence evidence) {
  static final String NEGATIONS_ONLY = "-Dfl.mutators=negate-condition";

  /** Completes the matrix, so that nothing depends on how fast the machine is. */
  static Observed fully(Fixture project, String... arguments)
      throws IOException, InterruptedException {
    Built built =
        project.localize(
            Stream.concat(Stream.of("-Dfl.mode=full"), Stream.of(arguments))
                .toArray(String[]::new));
    return new Observed(built, built.evidence());
  }

  /** The line of that source file which ends with this comment. */
  String line(String file, String comment) throws IOException {
    return built.fixture().marked(comment).stream()
        .filter(line -> line.contains("/" + file + "."))
        .findFirst()
        .orElseThrow();
  }

  /** The file's line marked as the fault stands alone at the top of a group. */
  void assertFaultLeads(String file) throws IOException {
    String fault = line(file, "fault");
    List<String> suspects =
        built.items().stream()
            .limit(40)
            .map(
                item -> Built.location(item) + " " + item.get("score") + item.get("reasons") + "\n")
            .toList();
    assertThat(built.leaders()).as("the leaders among %s", suspects).contains(fault);
  }

  List<Mutant> mutants(String comment) throws IOException {
    List<String> lines = built.fixture().marked(comment);
    List<Mutant> mutants =
        evidence.mutants().stream()
            .filter(mutant -> lines.contains(evidence.sites().get(mutant.site()).location()))
            .toList();
    assertThat(mutants).as("mutants of the lines marked '%s'", comment).isNotEmpty();
    return mutants;
  }

  /** The cells that the mutant changes, by test id without its package. */
  Map<String, Cell> changes(Mutant mutant) {
    return mutant.changed().stream()
        .collect(Collectors.toMap(cell -> name(cell.test()), cell -> cell));
  }

  List<String> unchanged(Mutant mutant) {
    return mutant.unchanged().stream().map(this::name).toList();
  }

  List<String> tests(Verdict verdict) {
    return evidence.tests().stream()
        .filter(test -> test.verdict() == verdict)
        .map(Observed::name)
        .toList();
  }

  TestCase test(String name) {
    return evidence.tests().stream()
        .filter(test -> name(test).equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The tests that some mutant is credited with fixing or breaking. */
  List<String> credited() {
    return evidence.mutants().stream()
        .flatMap(
            mutant ->
                Stream.concat(
                    mutant.tests(Change.FIXED).stream(), mutant.tests(Change.BROKE).stream()))
        .map(this::name)
        .distinct()
        .toList();
  }

  /** For a command that ran Surefire too, which names invocations in its own way. */
  void assertSameFailuresAsSurefire() throws IOException {
    Pattern failure = Pattern.compile("(?m)^\\[ERROR] demo\\.\\S+.* <<< (FAILURE|ERROR)!$");
    assertThat(built.failingTests())
        .hasSize((int) failure.matcher(built.output()).results().count());
  }

  private String name(int test) {
    return name(evidence.tests().get(test));
  }

  private static String name(TestCase test) {
    return test.id().substring("demo.".length());
  }
}
