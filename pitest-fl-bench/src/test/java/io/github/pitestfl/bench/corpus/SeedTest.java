package io.github.pitestfl.bench.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.corpus.SeedCommand.Seed;
import io.github.pitestfl.bench.corpus.SeedCommand.Seeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeedTest {
  private static final Path PROGRAMS = Path.of("decisions");

  @TempDir Path folder;

  @Test
  void eachCopyFirstDiffersFromItsProgramAtAFaultyLine() throws IOException {
    Cli.succeed("seed", PROGRAMS, folder);

    assertThat(Folders.children(folder))
        .hasSize(48)
        .allSatisfy(
            project -> {
              Fault fault = Fault.read(project);
              List<String> correct =
                  Files.readAllLines(PROGRAMS.resolve(fault.subject()).resolve(fault.file()));
              List<String> faulty = Files.readAllLines(project.resolve(fault.file()));
              int same = Arrays.mismatch(correct.toArray(), faulty.toArray());
              assertThat(fault.faultyLines()).startsWith(same + 1);
              assertThat(project.resolve("faults.json")).doesNotExist();
            });
  }

  @Test
  void textThatOccursTwiceIsRefused() throws IOException {
    Path program = Files.createDirectories(folder.resolve("programs/twice"));
    Files.writeString(program.resolve("A.java"), "a + b;\na + b;\n");
    Json.write(
        program.resolve("faults.json"),
        new Seeds(
            "A.java", "ATest#adds", List.of(new Seed("operator", "a + b", "a - b", "A#add()I"))));

    assertThat(Cli.refusal("seed", folder.resolve("programs"), folder.resolve("out")))
        .contains("twice-01-operator: `a + b` must occur once in A.java");
  }
}
