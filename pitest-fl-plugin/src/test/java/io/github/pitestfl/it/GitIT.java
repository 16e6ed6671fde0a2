package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Most red tests follow an edit. */
class GitIT {
  private static final String CODE = "src/main/java/demo/Sums.java";

  private Fixture project;

  @BeforeEach
  void copy(@TempDir Path folder) throws Exception {
    project = Fixture.copy("muse", folder);
    git("init");
    // Two lines that the same tests run, and that nothing but the edit tells apart.
    project.replace(
        CODE, "    return left", "    left += 0; // old\n    right += 0;\n    return left");
    commit();
    project.replace(CODE, "right += 0;", "right -= 0; // edited");
  }

  @Test
  void anEditedLineIsMarkedAndFavouredAndAnEditedTestIsDoubted() throws Exception {
    project.replace("src/test/java/demo/SumsTest.java", "assertEquals(7,", "assertEquals(8,");

    Built built = project.localize(Observed.NEGATIONS_ONLY);

    assertThat(changed(built)).isEqualTo(project.marked("edited"));
    assertThat(built.leaders()).containsAll(project.marked("edited"));
    assertThat(built.evidence().notes())
        .filteredOn(note -> note.contains("just edited"))
        .containsExactly(
            "demo.SumsTest#highTax was just edited, so the test itself may be at fault.");
  }

  @Test
  void committedEditsCountFromTheGivenRevision() throws Exception {
    commit();

    assertThat(changed(project.localize(Observed.NEGATIONS_ONLY, "-Dfl.since=HEAD~1")))
        .isEqualTo(project.marked("edited"));
  }

  private static List<String> changed(Built built) throws IOException {
    return built.evidence().sites().stream()
        .filter(site -> site.has(Trait.CHANGED))
        .map(Site::location)
        .toList();
  }

  private void commit() throws Exception {
    git("add", ".");
    git(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "-m",
        "Save");
  }

  /** The checkout's root is above the module, as in a reactor. */
  private void git(String... arguments) throws Exception {
    Process git =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(project.directory().getParent().toFile())
            .redirectErrorStream(true)
            .start();
    List<String> output = git.inputReader().lines().toList();
    assertThat(git.waitFor()).as("%s", output).isZero();
  }
}
