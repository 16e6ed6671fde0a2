package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFormatsTest {
  private static final String REPLACEMENT =
      "/runs/0/results/0/fixes/0/artifactChanges/0/replacements/0";

  @TempDir Path repository;
  private SampleRun run;

  @BeforeEach
  void makeRun() throws IOException {
    Files.createDirectory(repository.resolve(".git"));
    run = new SampleRun(repository.resolve("my shop [1]"), SampleRun.HOSTILE);
  }

  @Test
  void eachFileFitsItsSchema() throws IOException {
    Schemas.assertValid(run.write().getParent());
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Change.class,
        Edit.Target.class,
        Site.Kind.class,
        TestCase.Unsteady.class,
        Trait.class,
        Verdict.class
      })
  void theEvidenceSchemaListsEveryConstantOf(Class<?> type) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    JsonNode constants = mapper.valueToTree(type.getEnumConstants());

    assertThat(mapper.readTree(Schemas.EVIDENCE.toFile()).findValues("enum")).contains(constants);
  }

  @Test
  void theRankingNamesTestsAndFiles() throws IOException {
    JsonNode ranking = read("ranking.json");
    JsonNode first = ranking.at("/groups/0/ranking/0");

    assertThat(ranking.at("/failingTests/0/id").asText()).isEqualTo("com.acme.PriceTest#zero");
    assertThat(first.get("file").asText()).isEqualTo(SampleRun.CODE);
    assertThat(first.get("line").asInt()).isEqualTo(SampleRun.lineOf("fault"));
    assertThat(first.at("/negationFixes/0").asText()).isEqualTo("com.acme.PriceTest#zero");
    assertThat(first.at("/twins/0").asText()).isEqualTo("com.acme.PriceTest#nine");
    assertThat(ranking.at("/ranking/0/kind").asText()).isEqualTo("key");
    assertThat(ranking.at("/ranking/0/scores/dstar").asDouble()).isEqualTo(2);
  }

  @Test
  void sarifLocatesFromTheRepositoryRoot() throws IOException {
    JsonNode results = read("ranking.sarif").at("/runs/0/results");
    JsonNode place = results.at("/0/locations/0/physicalLocation");

    assertThat(place.at("/artifactLocation/uri").asText())
        .isEqualTo("my%20shop%20%5B1%5D/" + SampleRun.CODE);
    assertThat(place.at("/region/startLine").asInt()).isEqualTo(SampleRun.lineOf("fault"));
    assertThat(results.findValuesAsText("level"))
        .containsExactly("warning", "note", "note", "warning");
    assertThat(results.at("/3/message/text").asText()).contains("{{0}}").doesNotContain("](");
  }

  @Test
  void aSarifFixReplacesTheLine() throws IOException {
    JsonNode replacement = read("ranking.sarif").at(REPLACEMENT);
    int line = SampleRun.lineOf("fault");

    assertThat(replacement.get("deletedRegion"))
        .hasToString("{\"endLine\":" + line + ",\"startLine\":" + line + "}");
    assertThat(replacement.at("/insertedContent/text").asText())
        .isEqualTo("    if (x <= 0) { // " + SampleRun.HOSTILE);
  }

  @Test
  void aSarifFixThatDeletesTakesTheLineBreakToo() throws IOException {
    int line = SampleRun.lineOf("fault");
    Patch deletion = new Patch(0, SampleRun.CODE, "", line, line, List.of(), List.of(0), 3);
    run.evidence = run.evidence.withPatches(List.of(deletion));

    JsonNode region = read("ranking.sarif").at(REPLACEMENT + "/deletedRegion");

    assertThat(region.get("endLine").asInt()).isEqualTo(line + 1);
    assertThat(region.get("endColumn").asInt()).isEqualTo(1);
  }

  private JsonNode read(String report) throws IOException {
    return new ObjectMapper().readTree(run.read(report));
  }
}
