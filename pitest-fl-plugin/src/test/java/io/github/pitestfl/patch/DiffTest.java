package io.github.pitestfl.patch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DiffTest {
  private static final UnaryOperator<String> MASK = text -> text.replace("hunter2", "***");

  @Property(tries = 150, seed = "6")
  void gitTurnsTheFileIntoTheTextThatWasCompiled(
      @ForAll("texts") String head,
      @ForAll("texts") String old,
      @ForAll("texts") String tail,
      @ForAll("texts") String edited,
      @ForAll boolean withImport,
      @ForAll @IntRange(max = 9) int gap)
      throws Exception {
    Assume.that(!old.equals(edited));
    String before = "top\n" + "between\n".repeat(gap) + head;
    String file = before + old + tail;
    Draft draft =
        new Draft(
            new SourceText(file),
            new Rewrite(before.length(), before.length() + old.length(), edited),
            withImport ? List.of(new Rewrite(0, 0, "import a.B;\n")) : List.of());
    assertThat(applied(file, draft.diff("A b.java", MASK).orElseThrow())).isEqualTo(draft.text());
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "\u00e9", "\n", "\r\n", "}\n", "-- a\n", "\t", "\f")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Example
  void theContextStopsShortOfASecret() throws Exception {
    String file = "x\nsecret = hunter2\ny\nz\n";
    Draft draft = changing(file, "y");
    String diff = draft.diff("A b.java", MASK).orElseThrow();
    assertThat(diff).doesNotContain("hunter2");
    assertThat(applied(file, diff)).isEqualTo(draft.text());
  }

  @Example
  void aLineWithASecretOrAnUndecodableByteHasNoDiff() {
    assertThat(changing("y = hunter2\n", "y").diff("A.java", MASK)).isEmpty();
    assertThat(changing("y // \ufffd\n", "y").diff("A.java", MASK)).isEmpty();
  }

  private static Draft changing(String file, String word) {
    int at = file.indexOf(word);
    return new Draft(new SourceText(file), new Rewrite(at, at + word.length(), "new"), List.of());
  }

  private static String applied(String text, String diff) throws Exception {
    Path folder = Files.createTempDirectory("diff");
    Path file = Files.writeString(folder.resolve("A b.java"), text, ISO_8859_1);
    try {
      Process git =
          new ProcessBuilder("git", "-c", "core.autocrlf=false", "apply")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
      try (var input = git.getOutputStream()) {
        input.write(diff.getBytes(ISO_8859_1));
      }
      String output = new String(git.getInputStream().readAllBytes(), ISO_8859_1);
      assertThat(git.waitFor()).as("%s%n%s", diff, output).isZero();
      return Files.readString(file, ISO_8859_1);
    } finally {
      Files.delete(file);
      Files.delete(folder);
    }
  }
}
