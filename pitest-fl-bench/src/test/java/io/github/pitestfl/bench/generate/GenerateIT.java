package io.github.pitestfl.bench.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.Hazards;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.generate.Grade.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateIT {
  private static final Path HEAP_SORT = Path.of("subjects/heap-sort");

  @TempDir static Path shared;
  private static Path projects;
  private static Path answers;

  @TempDir Path folder;

  @BeforeAll
  static void generateHeapSortBugs() {
    projects = shared.resolve("projects");
    answers = shared.resolve("answers");
    Cli run =
        Cli.succeed(
            "generate",
            HEAP_SORT,
            "--out",
            projects,
            "--answers",
            answers,
            "--count",
            2,
            "--pool",
            3,
            "--workers",
            2);
    assertThat(run.err()).contains("634 tests");
  }

  @Test
  void exercisesHoldNothingThatGivesTheFaultAway() throws IOException {
    assertThat(Folders.children(projects))
        .hasSize(2)
        .allSatisfy(
            project -> assertThat(Folders.files(project)).isEqualTo(Folders.files(HEAP_SORT)));
    assertThat(HEAP_SORT.resolve("target")).doesNotExist();
    assertThat(answers.resolve("index.html"))
        .content()
        .contains(ids(projects))
        .contains("expected:&lt;")
        .doesNotContain("expected:<");
  }

  @Test
  void interruptedRunResumesToTheSameBugsWithOneWorker() throws IOException {
    String log = Files.readString(answers.resolve(Journal.LOG));
    Files.copy(answers.resolve("variants.sha256"), folder.resolve("variants.sha256"));
    String cut = log.substring(0, log.indexOf('\n', log.length() / 2) - 5);
    Files.writeString(folder.resolve(Journal.LOG), cut);

    Cli run =
        Cli.succeed(
            "generate", HEAP_SORT, "--out", folder, "--count", 2, "--pool", 3, "--workers", 1);

    assertThat(folder.resolve(Journal.LOG)).hasContent(log);
    assertThat(ids(folder)).isEqualTo(ids(projects));
    assertThat(run.out())
        .contains("; " + (log.lines().count() - cut.lines().count() + 1) + " tested");
  }

  @Test
  void seedAloneReplaysABug() throws IOException {
    String id = ids(projects).get(0);
    Grade grade =
        grades(answers).stream()
            .filter(each -> each.hash().startsWith(id.substring(id.lastIndexOf('-') + 1)))
            .findFirst()
            .orElseThrow();

    Cli run = Cli.succeed("generate", HEAP_SORT, "--out", folder, "--replay=" + grade.seed());

    Fault fault = Fault.read(folder.resolve(id));
    assertThat(fault).isEqualTo(Fault.read(answers.resolve(id)));
    assertThat(folder.resolve(id).resolve(fault.file()))
        .hasSameBinaryContentAs(projects.resolve(id).resolve(fault.file()));
    assertThat(run.out()).contains(grade.passed() + " passed");
  }

  @Test
  void loopsOverflowsAndExitsCostOneVariantEach() throws IOException {
    Cli run =
        Cli.run(
            "generate",
            Hazards.GREEN,
            "--out",
            folder,
            "--single",
            "--max-failing",
            1,
            "--count",
            99,
            "--plot",
            "HazardsTest#recurses");

    assertThat(run.err()).contains("no more variants");
    List<Grade> grades = grades(folder);
    assertThat(grades).extracting(Grade::hash).doesNotHaveDuplicates();
    assertThat(grades).extracting(Grade::kind).contains(Kind.values());
    assertThat(grades.stream().map(Grade::summary))
        .anyMatch(text -> text.matches("timeout.*#sums.*looped"))
        .anyMatch(text -> text.matches("timeout.*#checks.*System.exit"))
        .anyMatch(text -> text.matches("exception: 3 passed.*#recurses: StackOverflowError.*"));
    assertThat(grades).extracting(Grade::answer).contains(new Grade.Answer(3, 0));
    assertThat(ids(folder))
        .hasSize((int) grades.stream().filter(grade -> grade.failed() == 1).count());
    assertThat(folder.resolve("index.html")).content().contains("around the right one, 3");
  }

  @Test
  void redProjectIsRefusedWithItsFailure() throws IOException {
    assertThat(Cli.refusal("generate", Hazards.red(folder), "--out", folder.resolve("out")))
        .contains("must compile and pass", "HazardsTest.sums");
  }

  @Test
  void benchmarksReadGeneratedBugs() throws IOException {
    String id = ids(projects).get(0);
    Path cases = folder.resolve("cases");
    Path out = folder.resolve("out");
    FileUtils.copyDirectory(projects.toFile(), cases.toFile());
    Object[] accuracy = {"accuracy", cases, "--answers", answers, "--out", out, "--only", id};

    Cli first = Cli.succeed(accuracy);

    assertThat(first.row(id).get(1)).matches("\\d+");
    assertThat(first.out()).contains("Failed runs: 0 of 1").doesNotContain("other tests fail");
    assertThat(Cli.succeed(accuracy)).isEqualTo(new Cli(0, first.out(), ""));
    assertThat(Cli.succeed("rerank", out).out()).isEqualTo(first.out());
    assertThat(Cli.succeed("rerank", out, "--explain", id).out())
        .containsPattern("FAULT +\\d+ .*HeapSort.java");

    assertThat(Cli.refusal("fit", out)).contains("at least two");
    FileUtils.copyDirectory(out.resolve(id).toFile(), out.resolve("twin").toFile());
    Path twin = out.resolve("twin").resolve(Fault.FILE_NAME);
    Files.writeString(twin, Files.readString(twin).replace("\"heap-sort\"", "\"twin\""));
    assertThat(Cli.succeed("fit", out).row("library left out").get(1)).isEqualTo("2");
  }

  private static List<String> ids(Path out) throws IOException {
    return Folders.children(out).stream()
        .filter(Files::isDirectory)
        .map(project -> project.getFileName().toString())
        .toList();
  }

  private static List<Grade> grades(Path out) throws IOException {
    return Files.readAllLines(out.resolve(Journal.LOG)).stream()
        .map(line -> Json.parse(line, Grade.class))
        .toList();
  }
}
