package io.github.pitestfl.wp;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Precondition;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java's constructs, each in a small faulty program whose suspects are marked. */
class TranslationTest {
  @TempDir Path folder;

  @Test
  void followsHelpersFieldsAndConstants() throws IOException {
    blamesTheMarkedLines(
        """
        static final int BASE = 10; // suspect
        static final int LIMIT = BASE * 5; // suspect
        private final int weight;
        private final boolean fragile;
        Subject(int weight, boolean fragile) {
          this.weight = weight;
          this.fragile = fragile;
        }
        boolean isHeavy() {
          return weight > LIMIT; // suspect
        }
        boolean needsCrate() {
          if (fragile) {
            return false;
          }
          return isHeavy(); // suspect
        }
        """,
        "assertTrue(new Subject(50, false).needsCrate());");
  }

  @Test
  void tracesATableEntryToTheLineThatWroteIt() throws IOException {
    blamesTheMarkedLines(
        """
        static final int[] FEES = new int[3];
        static {
          FEES[0] = 5;
          FEES[1] = 70; // suspect
          FEES[2] = 9;
        }
        static int fee(int zone) {
          return FEES[zone]; // suspect
        }
        """,
        "assertEquals(7, Subject.fee(1));");
  }

  @Test
  void switchesOverEnumsAndGivesStrings() throws IOException {
    blamesTheMarkedLines(
        """
        enum Size { SMALL, MEDIUM, LARGE }
        static String box(Size size) {
          return switch (size) {
            case SMALL -> "bag";
            case MEDIUM -> "bag"; // suspect
            case LARGE -> "box";
          };
        }
        static String wrap(Size size) {
          String kind = "none";
          switch (size) {
            case SMALL:
            case MEDIUM:
              kind = box(size); // suspect
              break;
            default:
          }
          return kind;
        }
        """,
        "assertEquals(\"box\", Subject.wrap(Subject.Size.MEDIUM));");
  }

  @Test
  void seesALoopBoundThatIsOneTooLow() throws IOException {
    Precondition result =
        blamesTheMarkedLines(
            """
            static int sum(int[] values) {
              int total = 0; // suspect
              for (int i = 0; i < values.length - 1; i++) { // suspect
                total += values[i]; // suspect
              }
              return total;
            }
            """,
            "assertEquals(7, Subject.sum(new int[] {1, 2, 4}));");

    assertThat(result.explanation()).contains("< values.length - 1`");
  }

  @Test
  void seesALoopThatRunsPastTheEnd() throws IOException {
    blamesTheMarkedLines(
        """
        static int spaces(String text) {
          int count = 0;
          int i = 0; // suspect
          while (i <= text.length()) { // suspect
            if (text.charAt(i) == ' ') {
              count++;
            }
            i++; // suspect
          }
          return count;
        }
        """,
        "Subject.spaces(\"a b\");");
  }

  @Test
  void takesObservedValuesForLibraryCalls() throws IOException {
    Precondition result =
        blamesTheMarkedLines(
            """
            record Item(int price) {}
            static int dear(java.util.List<Item> items) {
              int count = 0; // suspect
              for (Item item : items) {
                if (item.price() > 100 && !items.isEmpty()) { // suspect
                  count++; // suspect
                }
              }
              return count;
            }
            """,
            "assertEquals(2, Subject.dear(java.util.List.of(new Subject.Item(100), new Subject.Item(101))));");

    assertThat(result.explanation()).contains("`item.price() > 100`");
  }

  @Test
  void staysLinearOnThirtyIfsInARow() throws IOException {
    assertThat(nodesFor(30)).isLessThan(2 * nodesFor(15) + 10);
  }

  private int nodesFor(int ifs) throws IOException {
    StringBuilder program = new StringBuilder("static long pack(long bits) {\nlong total = 0;\n");
    for (int i = 0; i < ifs; i++) {
      program.append(
          "if ((bits >> %d & 1) == %d)\ntotal += 1L << %1$d;\n".formatted(i, i == 7 ? 0 : 1));
    }
    Lab lab =
        new Lab(folder, program + "return total;\n}\n", "assertEquals(128, Subject.pack(128));");
    Precondition result = lab.analyze().get(0);
    assertThat(lab.suspectLines(result))
        .containsExactly("long total = 0;", "if ((bits >> 7 & 1) == 0)");
    return result.nodes().size();
  }

  @Test
  void abstainsWhereSharingCannotKeepTheFormulaSmall() throws IOException {
    StringBuilder program = new StringBuilder("static int f(int x) {\nint total = 1;\n");
    for (int i = 0; i < 30; i++) {
      program.append(
          "if (x > %d) {\nif (x == -%1$d) return 0;\ntotal = total * 3 + %1$d;\n}\n".formatted(i));
    }

    assertThat(reasonFor(program + "return total;\n}\n", "assertEquals(0, Subject.f(9));"))
        .contains("passes the limit of");
  }

  @Test
  void abstainsWhereTheFormulaDoesNotReproduceTheFailure() throws IOException {
    String hiddenWrite =
        """
        static int f(int x) {
          int[] cell = {x};
          java.util.Arrays.fill(cell, 7);
          return cell[0] + 1;
        }
        """;

    assertThat(reasonFor(hiddenWrite, "assertEquals(2, Subject.f(1));"))
        .contains("does not reproduce");
    assertThat(reasonFor(hiddenWrite, "assertEquals(3, Subject.f(1));"))
        .contains("does not reproduce");
  }

  @Test
  void abstainsOnLongLoopsAndOnResultsThatAreOnlyObserved() throws IOException {
    String program =
        """
        static int count(int n) {
          int i = 0;
          while (i < n) i++;
          return i;
        }
        static int parse(String text) {
          return Integer.parseInt(text);
        }
        """;

    assertThat(reasonFor(program, "assertEquals(0, Subject.count(500));"))
        .contains("rounds", "Subject.java");
    assertThat(reasonFor(program, "assertEquals(0, Subject.parse(\"1\"));"))
        .contains("not translated");
  }

  private String reasonFor(String program, String test) throws IOException {
    return new Lab(folder, program, test).analyze().get(0).abstained();
  }

  private Precondition blamesTheMarkedLines(String program, String... tests) throws IOException {
    Lab lab = new Lab(folder, program, tests);
    Precondition result = lab.analyze().get(0);
    assertThat(result.abstained()).isNull();
    assertThat(lab.suspectLines(result)).as(result.explanation()).isEqualTo(lab.markedLines());
    return result;
  }
}
