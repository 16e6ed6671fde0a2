package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Precondition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The paper's example, and beside it a wrong constant behind conditions that passing tests clear.
 */
class PreconditionIT {
  private static Fixture project;
  private static Built built;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    project = Fixture.copy("precondition", folder);
    built = project.localize();
  }

  @Test
  void theConditionAndTheElseAssignmentConflictWithTheAssertion() throws IOException {
    Precondition result = preconditionOf("demo.SlotsTest#one");

    assertThat(suspectsIn("Slots")).containsExactlyInAnyOrderElementsOf(project.marked("conflict"));
    assertThat(result.nodes())
        .filteredOn(Precondition.Node::conflicts)
        .extracting(Precondition.Node::text)
        .containsExactlyInAnyOrder("index != 1", "index + 2 < 3");
    assertThat(result.explanation())
        .isEqualTo("For this input, the test passes only if `index + 2 < 3` or `index != 1`.");
  }

  @Test
  void anInlinedConstantIsRankedAndPassingTestsClearTheRest() throws IOException {
    assertThat(suspectsIn("Fares"))
        .containsExactlyInAnyOrderElementsOf(project.marked("threshold"));
    assertThat(preconditionOf("demo.FaresTest#senior").explanation())
        .endsWith("if `age >= SENIOR`.");
  }

  @Test
  void aSlowTestIsNotReplayedAndStillGetsAConfirmedFix(@TempDir Path folder) throws Exception {
    Fixture slow = Fixture.copy("precondition", folder);
    slow.replace(
        "src/test/java/demo/FaresTest.java",
        "senior() {",
        "senior() throws Exception { Thread.sleep(600);");

    Evidence evidence =
        slow.localize("-Dfl.tests=FaresTest", "-Dfl.mutators=force-condition", "-Dfl.timeLimit=120")
            .evidence();

    assertThat(evidence.preconditions())
        .singleElement()
        .extracting(Precondition::abstained)
        .asString()
        .contains("too slow");
    assertThat(evidence.mutants())
        .filteredOn(mutant -> !mutant.tests(Change.FIXED).isEmpty())
        .isNotEmpty()
        .allMatch(Mutant::confirmed);
  }

  private static List<String> suspectsIn(String className) throws IOException {
    return built.items().stream()
        .filter(item -> item.has("wpSuspect") && item.get("wpSuspect").getAsBoolean())
        .map(Built::location)
        .filter(location -> location.contains(className + ".java"))
        .toList();
  }

  private static Precondition preconditionOf(String test) throws IOException {
    Evidence evidence = built.evidence();
    return evidence.preconditions().stream()
        .filter(each -> evidence.tests().get(each.test()).id().equals(test))
        .findFirst()
        .orElseThrow();
  }
}
