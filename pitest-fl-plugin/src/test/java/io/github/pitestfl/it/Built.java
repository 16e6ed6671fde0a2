package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What one Maven command printed and wrote. */
public record Built(Fixture fixture, int exitCode, String output) {

  public Path report(String file) {
    Path path = fixture.directory().resolve("target/pit-reports").resolve(file);
    assertThat(path).as(output).exists();
    return path;
  }

  public Evidence evidence() throws IOException {
    return EvidenceFile.read(report("fault-localization/evidence.json"));
  }

  public JsonObject ranking() throws IOException {
    return JsonParser.parseString(Files.readString(report("fault-localization/ranking.json")))
        .getAsJsonObject();
  }

  public List<String> failingTests() throws IOException {
    return objects(ranking(), "failingTests").stream()
        .map(test -> test.get("id").getAsString())
        .toList();
  }

  public List<JsonObject> items() throws IOException {
    return objects(ranking(), "ranking");
  }

  /** The ranked item on the line that ends with this comment. */
  public Optional<JsonObject> item(String comment) throws IOException {
    List<String> marked = fixture.marked(comment);
    return items().stream().filter(item -> marked.contains(location(item))).findFirst();
  }

  /** The {@code path:line} of each group's first suspect, where it stands alone. */
  public List<String> leaders() throws IOException {
    return objects(ranking(), "groups").stream()
        .flatMap(group -> objects(group, "ranking").stream())
        .filter(item -> item.get("rank").getAsInt() == 1)
        .map(Built::location)
        .toList();
  }

  public static String location(JsonObject item) {
    return item.get("file").getAsString() + ":" + item.get("line").getAsInt();
  }

  public static List<JsonObject> objects(JsonObject parent, String name) {
    return parent.getAsJsonArray(name).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  public static List<String> strings(JsonObject parent, String name) {
    return parent.getAsJsonArray(name).asList().stream().map(JsonElement::getAsString).toList();
  }
}
