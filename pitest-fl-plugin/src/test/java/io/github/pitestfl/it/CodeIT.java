package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.evidence.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A separate fault in each kind of code that bytecode tools tend to get wrong. */
class CodeIT {
  /** A table of this many numbers takes just under 64 KB to fill. */
  private static final int HUGE = 8150;

  private static Observed run;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("code", folder);
    // No formatter would leave these two alone, so they are written here.
    Path sources = project.directory().resolve("src/main/java/demo");
    String numbers =
        IntStream.range(0, HUGE)
            .mapToObj(n -> "" + (1000 + n))
            .collect(Collectors.joining(",", "{", "}"));
    Files.writeString(
        sources.resolve("Huge.java"),
        """
        package demo;
        class Huge {
          int after(int at) {
            if (at < 0) {
              return (new int[] %s)[-at];
            }
            return at - 1; // fault
          }
        }
        """
            .formatted(numbers));
    Files.writeString(
        sources.resolve("Escaped.java"),
        """
        package demo;
        class Escaped \\u007b
          boolean isTeen(int age) {
            return age > 13; // fault
          }
        }
        """);
    project.replace(
        "src/test/java/demo/CodeTest.java",
        "class CodeTest {",
        """
        class CodeTest {
          @Test public void huge() { assertEquals(6, new Huge().after(5)); }
          @Test public void teen() { assertTrue(new Escaped().isTeen(13)); }
          @Test public void child() { assertTrue(!new Escaped().isTeen(12)); }
        """);
    Files.writeString(
        Files.createDirectories(project.directory().resolve("target/generated-sources/tool/demo"))
            .resolve("Generated.java"),
        """
        package demo;
        class Generated {
          static int shifted(int by) {
            return by + 4;
          }
        }
        """);
    Built built = project.localize("-Dfl.timeLimit=120");
    run = new Observed(built, built.evidence());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Initials",
        "Ports",
        "Squares",
        "Coin",
        "Span",
        "Twice",
        "Units",
        "Shape",
        "Receipt",
        "Account",
        "Ticket",
        "Shift",
        "Huge",
        "Escaped"
      })
  void theFaultLeads(String file) throws IOException {
    run.assertFaultLeads(file);
  }

  @Test
  void theLineThatThrowsRanksAndThoseAfterItDoNot() throws IOException {
    assertThat(run.built().item("throws")).isPresent();
    assertThat(run.built().item("after the throw")).isEmpty();
  }

  @Test
  void anInitializerCountsForEveryTestThatUsesItsClass() throws IOException {
    String fault = run.line("Squares", "fault");

    assertThat(run.evidence().sites())
        .filteredOn(site -> site.location().equals(fault))
        .flatMap(Site::tests)
        .map(test -> run.evidence().tests().get(test).id())
        .contains("demo.CodeTest#table", "demo.CodeTest#tableFirstUse");
  }

  @Test
  void anInlinedConstantIsMutatedAtAllOfItsUsesAtOnce() throws IOException {
    assertThat(run.mutants("fault"))
        .filteredOn(mutant -> mutant.edit().description().equals("changing `13` to `12`"))
        .anySatisfy(
            mutant -> {
              assertThat(run.changes(mutant))
                  .containsOnlyKeys("CodeTest#inlinedOnce", "CodeTest#inlinedAgain");
              assertThat(mutant.tests(Change.FIXED)).hasSize(2);
            });
    assertThat(run.built().item("unused")).isEmpty();
  }

  @Test
  void generatedMembersNeverLead() throws IOException {
    assertThat(run.evidence().sites())
        .filteredOn(site -> site.file().equals("target/generated-sources/tool/demo/Generated.java"))
        .isNotEmpty()
        .allMatch(site -> site.has(Trait.GENERATED));
    assertThat(run.built().leaders()).hasSameElementsAs(run.built().fixture().marked("fault"));
  }

  @Test
  void leadingFixesAreConfirmedInAFreshLoader() throws IOException {
    assertThat(run.mutants("fault"))
        .filteredOn(Mutant::confirmed)
        .map(mutant -> run.evidence().sites().get(mutant.site()).location())
        .contains(run.line("Span", "fault"), run.line("Shape", "fault"));
  }

  @Test
  void reflectionAndSerializationDoNotSeeTheInstrumentation() {
    assertThat(run.tests(Verdict.PASSED)).contains("TicketTest#members", "TicketTest#serialForm");
    assertThat(run.evidence().tests()).allMatch(test -> test.unsteady() == null);
    assertThat(run.credited())
        .contains("TicketTest#costs")
        .doesNotContain("TicketTest#members", "TicketTest#serialForm");
  }
}
