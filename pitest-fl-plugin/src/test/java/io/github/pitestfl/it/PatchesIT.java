package io.github.pitestfl.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchesIT {
  private static final String TICKET = "src/main/java/demo/Ticket.java";

  /** Three faults in a Java 8 module that lies in a folder of its repository. */
  @Test
  void gitAppliesThePatchesAndTheSuiteGoesGreen(@TempDir Path folder) throws Exception {
    Path repository = folder.resolve("my shop");
    Fixture project = Fixture.copy("patches", repository);
    String ticket = asOldWindowsSavesIt(read(project, TICKET));
    Files.writeString(project.directory().resolve(TICKET), ticket, ISO_8859_1);
    git(repository, "init");

    Built built = project.localize("-Dfl.timeLimit=120", "-Dfl.since=none");

    List<Patch> patches = built.evidence().patches();
    assertThat(patches).as(built.output()).hasSize(3);
    assertThat(read(project, TICKET)).as("nothing is applied").isEqualTo(ticket);
    assertThat(patches)
        .filteredOn(patch -> patch.file().equals(TICKET))
        .extracting(Patch::passingTests)
        .as("those that need a file or a JVM of their own count too")
        .containsExactly(4);
    assertThat(built.output()).contains("+ if (age >= 65) { // fault");

    for (int nth = 1; nth <= patches.size(); nth++) {
      git(repository, "apply", built.report("fault-localization/patches/" + nth + ".diff") + "");
    }
    assertThat(read(project, TICKET)).isEqualTo(ticket.replace("age > 65", "age >= 65"));
    assertThat(read(project, "src/main/java/demo/Basket.java"))
        .contains("import java.util.ArrayList;\nimport java.util.List;")
        .contains("return new ArrayList<>(items); // fault");
    assertThat(read(project, "src/main/java/demo/Postage.java"))
        .as("changing the constant itself breaks a test that does not reach the mutant")
        .contains("BASE = 40;", "return 90; // fault");
    Built tested = project.maven("test");
    assertThat(tested.output()).contains("Tests run: 9, Failures: 0, Errors: 0");
    assertThat(tested.exitCode()).isZero();
  }

  @Test
  void offersNoValueForAConstantThatBreaksATestOfAnotherFile(@TempDir Path folder)
      throws Exception {
    Fixture project = Fixture.copy("shared-constant", folder);

    Built built = project.localize("-Dfl.timeLimit=12", "-Dfl.since=none");

    assertThat(built.leaders())
        .as(built.output())
        .containsExactlyElementsOf(project.marked("fault"));
    assertThat(built.evidence().patches())
        .map(Patch::diff)
        .noneMatch(diff -> diff.contains("PERSONS = 8"));
  }

  /** With a letter outside ASCII and no line end after the last line, both within the context. */
  private static String asOldWindowsSavesIt(String text) {
    return text.replace("\"reduced\";", "\"reduced\"; // r\u00e9duit")
        .replace("\n  }\n}\n", " } }")
        .replace("\n", "\r\n");
  }

  private static String read(Fixture project, String file) throws IOException {
    return Files.readString(project.directory().resolve(file), ISO_8859_1);
  }

  private static void git(Path directory, String... arguments) throws Exception {
    Process git =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(git.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(git.waitFor()).as(output).isZero();
  }
}
