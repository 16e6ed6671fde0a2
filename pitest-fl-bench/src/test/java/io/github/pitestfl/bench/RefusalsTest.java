package io.github.pitestfl.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.common.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalsTest {
  @TempDir Path folder;

  @Test
  void generateNeverWritesInsideTheProjectOrAmongOtherFiles() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");

    assertThat(Cli.refusal("generate", Hazards.GREEN, "--out", Hazards.GREEN.resolve("bugs")))
        .contains("inside the project");
    assertThat(Cli.refusal("generate", Hazards.GREEN, "--out", folder)).contains("is not empty");
  }

  @Test
  void generateNamesTheBadOption() {
    assertThat(Cli.refusal("generate", folder, "--out", folder)).contains("pom.xml does not exist");
    assertThat(Cli.refusal("generate", Hazards.GREEN, "--out", folder, "--probability", "2"))
        .contains("--probability");
    assertThat(Cli.refusal("generate", Hazards.GREEN, "--out", folder, "--min-pass-rate", "90"))
        .contains("--min-pass-rate");
  }

  @Test
  void accuracyNeedsCasesWithAFault() throws IOException {
    assertThat(Cli.refusal("accuracy", folder, "--out", folder))
        .contains("no subdirectory with a fault.json");

    Folders.write(folder.resolve("a-1/fault.json"), "{\"id\": \"a-1\"}".getBytes(UTF_8));
    assertThat(Cli.refusal("accuracy", folder, "--out", folder)).contains("needs id, subject");
    assertThat(Cli.refusal("accuracy", folder, "--out", folder, "--only", "b"))
        .contains("has no case b");
  }

  @Test
  void materializeKnowsItsCases() {
    assertThat(Cli.refusal("materialize", "cli-99", folder)).contains("unknown case cli-99");
  }
}
