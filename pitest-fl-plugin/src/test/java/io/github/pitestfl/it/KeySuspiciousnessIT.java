package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three worked values of Naito's method, in which reads of a key stand for executions. */
class KeySuspiciousnessIT {
  private static Fixture project;

  @BeforeAll
  static void copy(@TempDir Path folder) throws IOException {
    project = Fixture.copy("config-worked", folder);
  }

  @Test
  void aKeyReadOnTwoLinesOutscoresBoth() throws Exception {
    Built built = project.localize("-DtargetTests=demo.CodecTest");
    assertThat(ochiai(key(built, "charset"))).isEqualTo(1.0);
    assertThat(ochiaiOfLines(built, "both failing")).containsExactly(1.0);
    assertThat(ochiaiOfLines(built, "one failing"))
        .hasSize(2)
        .allSatisfy(score -> assertThat(score).isCloseTo(0.707, within(0.001)));
    assertThat(ochiai(built.item("all three").orElseThrow())).isCloseTo(0.816, within(0.001));
    assertThat(ochiai(key(built, "name"))).isZero();
    assertThat(key(built, "charset").get("rank").getAsInt()).isOne();
  }

  @Test
  void anotherValueBreaksTheTieWithTheReadingLines() throws Exception {
    Built built = project.localize("-DtargetTests=demo.PagerTest", "-Dfl.timeLimit=200");
    JsonObject key = key(built, "page.size");
    assertThat(ochiai(key)).isEqualTo(1.0);
    assertThat(ochiaiOfLines(built, "tied")).containsExactly(1.0, 1.0);
    assertThat(key.get("rank").getAsInt()).isOne();
    assertThat(key.getAsJsonObject("scores").get("muse").getAsDouble()).isPositive();
    assertThat(built.output())
        .contains(
            Built.location(key),
            "Changing `page.size` from `20` to `25` makes the failing test pass");
  }

  @Test
  void ofKeysChosenAtRunTimeOnlyTheOneReadScores() throws Exception {
    Built built = project.localize("-DtargetTests=demo.AtlasTest");
    assertThat(ochiai(key(built, "australia"))).isEqualTo(1.0);
    for (String other : List.of("france", "japan", "italy")) {
      assertThat(ochiai(key(built, other))).isZero();
    }
  }

  @Test
  void oneRepairOfTheCodeBeatsAnotherValueForEachKey() throws Exception {
    Built built = project.localize("-DtargetTests=demo.BasketTest", "-Dfl.timeLimit=200");
    assertThat(key(built, "small").getAsJsonObject("scores").get("muse").getAsDouble())
        .isPositive();
    assertThat(built.leaders()).isEqualTo(project.marked("wrong operator"));
  }

  private static JsonObject key(Built built, String name) throws IOException {
    return built.items().stream()
        .filter(
            item ->
                item.get("kind").getAsString().equals("key")
                    && item.get("key").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static List<Double> ochiaiOfLines(Built built, String comment) throws IOException {
    List<String> marked = project.marked(comment);
    return built.items().stream()
        .filter(item -> marked.contains(Built.location(item)))
        .map(KeySuspiciousnessIT::ochiai)
        .toList();
  }

  private static double ochiai(JsonObject item) {
    return item.getAsJsonObject("scores").get("ochiai").getAsDouble();
  }
}
