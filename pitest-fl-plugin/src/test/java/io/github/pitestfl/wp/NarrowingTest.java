package io.github.pitestfl.wp;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Precondition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which conflicts remain suspects, given other failing and passing tests. */
class NarrowingTest {
  private static final String FARES =
      """
      static int fare(int age, boolean member, boolean staff, boolean pass) {
        if (member) {
          return 5;
        }
        if (staff) {
          return 5;
        }
        if (pass) {
          return 5;
        }
        if (age > 65) { // suspect
          return 5;
        }
        return 9;
      }
      """;
  private static final String SENIOR = "assertEquals(5, Subject.fare(65, false, false, false));";

  @TempDir Path folder;

  @Test
  void aPassingTestClearsWhatItReliesOn() throws IOException {
    Lab alone = new Lab(folder, FARES, SENIOR);
    Lab lab =
        new Lab(folder, FARES, SENIOR, "assertEquals(9, Subject.fare(30, false, false, false));");

    Precondition result = lab.analyze().get(0);

    assertThat(alone.analyze().get(0).suspects()).hasSize(5);
    assertThat(lab.suspectLines(result)).isEqualTo(lab.markedLines());
    assertThat(result.explanation())
        .isEqualTo("For this input, the test would pass if `age > 65`.");
  }

  @Test
  void whereEveryConflictIsReliedOnSomethingIsMissingAndAllStay() throws IOException {
    Lab lab =
        new Lab(
            folder,
            FARES,
            "assertEquals(5, Subject.fare(3, false, false, false));",
            "assertEquals(9, Subject.fare(30, false, false, false));");

    assertThat(lab.analyze().get(0).suspects()).hasSize(5);
  }

  @Test
  void twoFaultsGiveTheUnionAndAShortListRunsNoPassingTest() throws IOException {
    String program =
        """
        static int sign(int x) {
          if (x < 0) {
            return -2; // suspect
          }
          return 2; // suspect
        }
        """;
    Lab lab =
        new Lab(
            folder,
            program,
            "assertEquals(-1, Subject.sign(-4));",
            "assertEquals(1, Subject.sign(4));",
            "assertNotEquals(0, Subject.sign(5));");

    assertThat(lab.analyze().stream().flatMap(result -> lab.suspectLines(result).stream()))
        .isEqualTo(lab.markedLines());
    assertThat(lab.replays()).isEqualTo(2);
  }

  @Test
  void findsTheValueOfAConstantThatFitsEveryTest() throws IOException {
    String program =
        """
        static final int RATE = 3;
        static final int LIMIT = 90;
        static boolean isDear(int hours) {
          return hours * RATE > LIMIT;
        }
        """;
    Lab lab =
        new Lab(
            folder,
            program,
            "assertTrue(Subject.isDear(25));",
            "assertTrue(Subject.isDear(21));",
            "assertFalse(Subject.isDear(20));",
            "assertTrue(Subject.isDear(40));");

    // A rate of 5 would satisfy the failing tests too, but break the test of 20 hours.
    assertThat(lab.analyze().get(0).adjustments())
        .extracting(each -> each.description() + " for " + each.passingCalls())
        .containsExactly("changing `90` to `62` for 2");
  }

  @Test
  void aLineThatExplainsEveryFailureDisplacesTheOthers() {
    List<Narrowing.Candidates> tests = List.of(candidates(1, 2, 3, 9), candidates(4, 5, 9));

    assertThat(Narrowing.suspects(tests)).containsExactly(List.of(9), List.of(9));
  }

  @Test
  void withNoSuchLineEachTestKeepsItsOwn() {
    List<Narrowing.Candidates> tests = List.of(candidates(1, 2, 3), candidates(4, 5));

    assertThat(Narrowing.suspects(tests)).containsExactly(List.of(1, 2, 3), List.of(4, 5));
  }

  private static Narrowing.Candidates candidates(Integer... sites) {
    return new Narrowing.Candidates(List.of(sites), List.of(sites), () -> List.of(sites));
  }
}
