package io.github.pitestfl.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A wrong key in a fixture. A properties file has no trailing comments, so the line above says
 * {@code fault: Test#method -> repair}.
 *
 * @param repair the value or name that mends it; null for a key that must not be mutated
 */
record KeyFault(String file, int line, String test, @Nullable String repair) {
  private static final Pattern MARK =
      Pattern.compile(".*fault: (\\S+#\\w+)(?: -> (.*?))?(?: -->)?");

  static List<KeyFault> in(Fixture project) throws IOException {
    Sources sources = new Sources(project.directory(), List.of(), ISO_8859_1);
    List<KeyFault> faults = new ArrayList<>();
    try (Stream<Path> files = Files.walk(project.directory())) {
      for (String file :
          files
              .filter(Files::isRegularFile)
              .map(sources::nameOf)
              .filter(name -> !name.startsWith("target/"))
              .sorted()
              .toList()) {
        List<String> lines = sources.lines(file).orElseThrow();
        for (int at = 0; at < lines.size(); at++) {
          Matcher mark = MARK.matcher(lines.get(at));
          if (mark.matches()) {
            faults.add(new KeyFault(file, at + 2, "demo." + mark.group(1), mark.group(2)));
          }
        }
      }
    }
    return faults;
  }

  /** First and alone among the suspects for its test, with the right value in a patch. */
  void assertFound(Built built) throws IOException {
    JsonObject first =
        Built.objects(built.ranking(), "groups").stream()
            .filter(group -> Built.strings(group, "failingTests").contains(test))
            .map(group -> Built.objects(group, "ranking").get(0))
            .findFirst()
            .orElseThrow();
    assertThat(Built.location(first)).isEqualTo(file + ":" + line);
    assertThat(first.get("kind").getAsString()).isEqualTo("key");
    assertThat(first.get("rank").getAsInt()).isOne();
    Evidence evidence = built.evidence();
    if (repair == null) {
      assertThat(evidence.mutants()).noneMatch(mutant -> isAt(evidence, mutant.site()));
    } else {
      Stream<Patch> patches =
          evidence.patches().stream()
              .filter(patch -> isAt(evidence, evidence.mutants().get(patch.mutant()).site()));
      assertThat(patches.map(patch -> evidence.mutants().get(patch.mutant()).edit().to()))
          .containsExactly(repair);
    }
  }

  private boolean isAt(Evidence evidence, int site) {
    return evidence.sites().get(site).location().equals(file + ":" + line);
  }
}
