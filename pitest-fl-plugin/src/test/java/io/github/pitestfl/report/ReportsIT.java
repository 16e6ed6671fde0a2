package io.github.pitestfl.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The reports of a real run, on a Latin-1 module whose test fails with a hostile message. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReportsIT {
  @RegisterExtension static final Browser browser = new Browser();

  private static final String SOURCE = "src/main/java/demo/Zone.java";
  private static final String LATIN_1 = "-Dproject.build.sourceEncoding=ISO-8859-1";

  private static Fixture project;
  private static Built built;
  private static Path page;

  @BeforeAll
  static void localize(@TempDir Path repository) throws Exception {
    Files.createDirectory(repository.resolve(".git"));
    project = Fixture.copy("guard", repository);
    project.replace(
        "src/test/java/demo/ZoneTest.java",
        "assertEquals(-1, Zone.of(0))",
        "assertEquals(\"</script><img src=x> \\033[2J\", -1, Zone.of(0))");
    editSource("// below", "// en deçà");
    built = project.localize(LATIN_1, "-Dfl.failBuild=false", "-Dfl.since=none");
    page = built.report("fault-localization/index.html");
  }

  @Test
  void theConsoleEndsWithTheAnswerAndNoMutationScore() throws IOException {
    assertThat(built.output())
        .containsSubsequence(
            "FAILED ZoneTest#zero: </script><img src=x> \\u001b[2J expected:<-1> but was:<0>",
            "1. " + built.leaders().get(0),
            page.toUri().toString())
        .doesNotContain("\u001b[2J", "Test strength", "- Statistics");
  }

  @Test
  void theFilesFitTheirSchemas() throws IOException {
    Schemas.assertValid(page.getParent());
    assertThat(page.resolveSibling("ranking.sarif"))
        .content()
        .contains("\"uri\": \"guard/" + SOURCE + "\"");
  }

  @Test
  void pitsPagesAndOursLeadToEachOther() throws IOException {
    browser.open(built.report("index.html"), "");

    browser.follow("See where the fault");
    assertThat(browser.text(".symptom")).startsWith("</script><img src=x>");
    assertThat(browser.text(".patch")).contains("compiled; fixes 1 failing test");
    browser.follow(Path.of(project.marked("fault").get(0)).getFileName().toString());
    assertThat(browser.text(".line[aria-expanded=true]")).endsWith("// fault");
    assertThat(browser.text(".listing")).contains("// en deçà", "changing < to <=");
    browser.follow("In PIT’s report");
    assertThat(browser.text("h1")).isEqualTo("Zone.java");
    browser.follow("See where the fault");
    assertThat(browser.text("h2")).isEqualTo(SOURCE);
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void theSarifFixGivesAGreenRunWhichRemovesTheReport() throws Exception {
    applySarifFix();

    Built green = project.localize(LATIN_1, "-Dmutators=CONDITIONALS_BOUNDARY");

    assertThat(green.exitCode()).as(green.output()).isZero();
    assertThat(page.getParent()).doesNotExist();
    assertThat(green.report("index.html")).content().doesNotContain(Reports.FOLDER);
  }

  private static void applySarifFix() throws IOException {
    JsonNode fix =
        new ObjectMapper()
            .readTree(page.resolveSibling("ranking.sarif").toFile())
            .at("/runs/0/results/0/fixes/0/artifactChanges/0/replacements/0");
    List<String> lines = Files.readAllLines(project.directory().resolve(SOURCE), ISO_8859_1);
    List<String> deleted =
        lines.subList(
            fix.at("/deletedRegion/startLine").asInt() - 1,
            fix.at("/deletedRegion/endLine").asInt());
    editSource(String.join("\n", deleted), fix.at("/insertedContent/text").asText());
  }

  private static void editSource(String text, String with) throws IOException {
    Path file = project.directory().resolve(SOURCE);
    Files.writeString(file, Files.readString(file, ISO_8859_1).replace(text, with), ISO_8859_1);
  }
}
