package io.github.pitestfl.config;

import static io.github.pitestfl.config.DocumentTest.document;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyPatchTest {
  @TempDir Path folder;

  private static Optional<KeyPatch> patch(Document document, String edited) {
    return KeyPatch.of(document, edited, "file", new Secrets(List.of(document), name -> ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=1",
        "size=1\n",
        "a=1\r\nsize=1\r\nb=2\r\n",
        "a=1\nsize=\\\n  1\nb=2",
        "password=s3cr3t\nsize=1\nb=2\n",
        "size=1\nb=2\npassword=s3cr3t\nc=3\n",
        "password=s3cr3t\nsize=1\ntoken=\\\n  s3cr3t\n",
        "# was s3cr3t\nsize=1\nb=2\nurl=ftp://me:s3cr3t@example.com\n"
      })
  void gitAppliesEachKindOfEditAndSeesNoSecret(String text) throws Exception {
    Document document = document("properties", text);
    Entry size = document.definitions("size").get(0);
    for (Optional<String> edited :
        List.of(
            document.withValue(size, "2"),
            document.without(size),
            document.renamed(size, "sizes"))) {
      assertApplies(document, edited.orElseThrow());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a=1", "a=1\r\n", "password=s3cr3t\na=1\n"})
  void addsAKeyAtTheEnd(String text) throws Exception {
    Document document = document("properties", text);
    assertApplies(document, document.withNew("size", "2").orElseThrow());
  }

  @Test
  void offersNoPatchOfALineThatHoldsASecret() {
    Document document = document("xml", "<db size='1' password='s3cr3t'/>");
    assertThat(patch(document, document.withValue(document.entries().get(0), "2").orElseThrow()))
        .isEmpty();
  }

  private void assertApplies(Document document, String edited) throws Exception {
    Optional<KeyPatch> patch = patch(document, edited);
    String diff = patch.orElseThrow().diff();
    assertThat(diff).doesNotContain("s3cr3t");
    Path file = Files.writeString(folder.resolve("file"), document.text());
    Files.writeString(folder.resolve("diff"), diff);
    List<String> command =
        diff.startsWith("#")
            ? List.of("git", "apply", "--unidiff-zero", "diff")
            : List.of("git", "apply", "diff");
    assertThat(new ProcessBuilder(command).directory(folder.toFile()).start().waitFor())
        .as(diff)
        .isZero();
    assertThat(Files.readString(file)).isEqualTo(edited);
  }
}
