package io.github.pitestfl.wp;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Precondition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the postcondition comes from, on the worked example, and when there is none. */
class PostconditionTest {
  private static final String PICK =
      """
      static final int[] SLOTS = new int[3];
      static int pick(int index) {
        if (index != 1) { // suspect
          index = 2;
        } else {
          index = index + 2; // suspect
        }
        int i = index;
        %s
      }
      """;

  @TempDir Path folder;

  @Test
  void anAssertInTheProgramGivesThePapersGraph() throws IOException {
    Lab lab = new Lab(folder, PICK.formatted("assert i < 3;\nreturn i;"), "Subject.pick(1);");

    Precondition result = lab.analyze().get(0);

    assertThat(lab.suspectLines(result)).isEqualTo(lab.markedLines());
    assertThat(result.explanation())
        .isEqualTo("For this input, the test passes only if `index + 2 < 3` or `index != 1`.");
    assertThat(written(result, result.nodes().size() - 1))
        .isEqualTo("and(or(not(index != 1), 2 < 3), or(index != 1, index + 2 < 3))");
    assertThat(result.nodes()).hasSize(7).filteredOn(Precondition.Node::structural).hasSize(4);
    assertThat(result.nodes())
        .filteredOn(Precondition.Node::conflicts)
        .extracting(Precondition.Node::text)
        .containsExactlyInAnyOrder("index != 1", "index + 2 < 3");
  }

  @Test
  void anIndexOutOfRangeGivesItsBounds() throws IOException {
    Lab lab = new Lab(folder, PICK.formatted("return SLOTS[i];"), "Subject.pick(1);");

    Precondition result = lab.analyze().get(0);

    assertThat(lab.suspectLines(result)).isEqualTo(lab.markedLines());
    assertThat(result.explanation()).contains("`index + 2 < 3` or `index != 1`");
  }

  @Test
  void readsJunitsAssertions() throws IOException {
    eachBlamesTheMarkedLines(
        "assertEquals(2, Subject.pick(1), \"message\");",
        "assertEquals(Subject.pick(1), 2L);",
        "int first = Subject.pick(1);\nSubject.pick(0);\nassertEquals(2, first);",
        "for (int i = 0; i < 3; i++) {\nassertEquals(2, Subject.pick(i));\n}",
        "assertEquals(2.2, Subject.pick(1), 0.5);",
        "assertNotEquals(3, Subject.pick(1));",
        "assertTrue(Subject.pick(1) < 3);",
        "assertFalse(3 <= Subject.pick(1));",
        "org.junit.Assert.assertEquals(\"message\", 2, Subject.pick(1));",
        "org.junit.Assert.assertTrue(\"message\", Subject.pick(1) == 2);");
  }

  @Test
  void readsAssertJAndTheAssertStatement() throws IOException {
    eachBlamesTheMarkedLines(
        "assertThat(Subject.pick(1)).isEqualTo(2);",
        "assertThat(Subject.pick(1))\n.as(\"slot\")\n.isLessThan(3);",
        "assertThat(Subject.pick(1) < 3).isTrue();",
        "assert Subject.pick(1) < 3;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assertEquals(3, Subject.pick(1) + 1);                      | not the result of a project method
          assertTrue(Subject.pick(1) < 3 && Subject.pick(0) < 3);    | more than one comparison
          assertEquals("2", Subject.show(1));                        | no number, Boolean, enum or fixed string
          assertThrows(Error.class, () -> Subject.pick(1));          | one plain assertion
          Subject.show(0).substring(5);                              | no comparison of values
          """)
  void abstainsWithoutRunningAnything(String test, String reason) throws IOException {
    String show = "static String show(int i) {\nreturn String.valueOf(pick(i));\n}\n";
    Lab lab = new Lab(folder, PICK.formatted("return i;") + show, test);

    Precondition result = lab.analyze().get(0);

    assertThat(result.abstained()).contains(reason);
    assertThat(result.suspects()).isEmpty();
    assertThat(lab.replays()).isZero();
  }

  private void eachBlamesTheMarkedLines(String... tests) throws IOException {
    Lab lab = new Lab(folder, PICK.formatted("return i;"), tests);
    assertThat(lab.analyze())
        .hasSize(tests.length)
        .allSatisfy(
            result ->
                assertThat(lab.suspectLines(result))
                    .as(tests[result.test()] + " " + result.abstained())
                    .isEqualTo(lab.markedLines()));
  }

  private static String written(Precondition formula, int index) {
    Precondition.Node node = formula.nodes().get(index);
    return node.children().isEmpty()
        ? node.text()
        : node.children().stream()
            .map(child -> written(formula, child))
            .collect(Collectors.joining(", ", node.text() + "(", ")"));
  }
}
