package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Sources;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A made-up run of 50,000 tests and 10,000 mutants, on 2,000 lines in 40 files. */
final class LargeRun {
  static final int TESTS = 50_000;
  static final int MUTANTS = 10_000;
  static final int SITES = 2_000;
  private static final int FILES = 40;
  private static final int LINES = 3_000;
  private static final int RUN_ON_EACH = 40;

  private LargeRun() {}

  static Path write(Path module) {
    Random random = new Random(6);
    List<List<Integer>> reach = IntStream.range(0, FILES).mapToObj(LargeRun::reach).toList();
    List<Site> sites = new ArrayList<>();
    List<Suspect> suspects = new ArrayList<>();
    for (int i = 0; i < SITES; i++) {
      int file = i * FILES / SITES;
      String owner = "com.acme.Part" + file;
      int line = 1 + i % (SITES / FILES) * 60;
      String method = "step" + line / 200 + "()V";
      sites.add(
          new Site(
              Site.Kind.LINE, path(file), line, owner, method, null, reach.get(file), Set.of()));
      Map<String, Double> scores = Map.of("ochiai", random.nextDouble());
      suspects.add(SampleRun.suspect(i + 1, i, 0.1 / (i + 1), scores, "the failing test runs it"));
    }
    for (int file = 0; file < FILES; file++) {
      AtomicFile.write(module.resolve(path(file)), "    total += rate(day) * 2;\n".repeat(LINES));
    }
    Evidence evidence =
        new Evidence(
            Evidence.FORMAT_VERSION,
            new Run("fast", 8, true, Map.of()),
            sites,
            IntStream.range(0, TESTS).mapToObj(LargeRun::test).toList(),
            reach,
            IntStream.range(0, MUTANTS).mapToObj(i -> mutant(i, reach, random)).toList(),
            List.of(SampleRun.trace(0, List.of())),
            List.of(),
            List.of(),
            List.of());
    return Reports.write(
        evidence,
        new Ranking(suspects, List.of(new Ranking.Group(List.of(0), suspects))),
        new Sources(module, List.of(), StandardCharsets.UTF_8),
        module.resolve("target"),
        UnaryOperator.identity());
  }

  private static String path(int file) {
    return "src/main/java/com/acme/Part" + file + ".java";
  }

  /** The failing test, and a fortieth of the others. */
  private static List<Integer> reach(int file) {
    return IntStream.range(0, TESTS)
        .filter(test -> test == 0 || test * FILES / TESTS == file)
        .boxed()
        .toList();
  }

  private static TestCase test(int i) {
    return i == 0
        ? SampleRun.failing("Part0Test#totals", 0, "expected: <3> but was: <2>")
        : new TestCase(
            "com.acme.Part" + i / 100 + "Test#case" + i, Verdict.PASSED, 50, i, null, null);
  }

  private static Mutant mutant(int i, List<List<Integer>> reach, Random random) {
    int file = i * FILES / MUTANTS;
    List<Integer> unchanged = new ArrayList<>();
    List<Cell> changed = new ArrayList<>();
    if (i % 500 == 0) {
      changed.add(new Cell(0, Verdict.PASSED, Change.FIXED, null));
    } else {
      unchanged.add(0);
    }
    for (int test : reach.get(file).subList(1, i % 500 == 0 ? 1000 : RUN_ON_EACH)) {
      if (random.nextInt(10) == 0) {
        changed.add(new Cell(test, Verdict.FAILED, Change.BROKE, "but was: " + random.nextInt(99)));
      } else {
        unchanged.add(test);
      }
    }
    Edit edit = new Edit("constant", Edit.Target.LITERAL, "2", "3", "trying change " + i);
    return new Mutant(i * SITES / MUTANTS, edit, i, file, unchanged, changed, false);
  }
}
