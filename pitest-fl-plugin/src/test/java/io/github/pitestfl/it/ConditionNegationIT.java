package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guard that is off by one sends the failing test down the path of a passing one. */
class ConditionNegationIT {
  private static Fixture project;
  private static Built built;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    project = Fixture.copy("guard", folder);
    built = project.localize();
  }

  @Test
  void failsTheBuildAndPointsAtTheReport() throws IOException {
    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output())
        .contains(
            "1 test fails. The suspects are above, and in "
                + built.report("fault-localization/index.html").toUri());
    assertThat(built.failingTests()).containsExactly("demo.ZoneTest#zero");
  }

  @Test
  void coverageAloneBlamesTheWrongLine() throws IOException {
    assertThat(ochiai("fault")).isCloseTo(0.50, within(0.005));
    assertThat(ochiai("second guard")).isCloseTo(0.58, within(0.005));
    assertThat(ochiai("inside")).isCloseTo(0.71, within(0.005));
    assertThat(built.item("below")).isEmpty();
    assertThat(built.item("above")).isEmpty();
  }

  @Test
  void negationFlagsTheFirstGuardAndNamesTheTwin() throws IOException {
    JsonObject first = built.item("fault").orElseThrow();
    assertThat(Built.strings(first, "negationFixes")).containsExactly("demo.ZoneTest#zero");
    assertThat(Built.strings(first, "twins")).containsExactly("demo.ZoneTest#nine");
    assertThat(Built.strings(built.item("second guard").orElseThrow(), "negationFixes")).isEmpty();
  }

  @Test
  void theFaultLeadsWithItsRepair() throws IOException {
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.output())
        .contains("Changing `<` to `<=` makes the failing test pass and breaks none of 3");
  }

  @Test
  void theSliceTellsTheValueFromWhatLetItThrough() throws IOException {
    Evidence evidence = built.evidence();
    Trace trace = evidence.traces().get(0);
    Function<Integer, String> location = site -> evidence.sites().get(site).location();
    assertThat(trace.dataSlice()).map(location).isEqualTo(project.marked("inside"));
    assertThat(trace.slice())
        .map(location)
        .containsExactly(
            project.marked("inside").get(0),
            project.marked("second guard").get(0),
            project.marked("fault").get(0));
  }

  private static double ochiai(String comment) throws IOException {
    return built.item(comment).orElseThrow().getAsJsonObject("scores").get("ochiai").getAsDouble();
  }
}
