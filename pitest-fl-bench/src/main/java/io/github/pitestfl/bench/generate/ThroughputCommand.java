package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.common.Scratch;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.maven.Jars;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.Poms;
import io.github.pitestfl.bench.variant.Mutator;
import io.github.pitestfl.runner.Jit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "throughput",
    description =
        "Times the generator against one javac and one JVM for each variant, and compares their verdicts.")
public final class ThroughputCommand implements Callable<Integer> {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  @Parameters(paramLabel = "PROJECT", description = "A green Maven project with JUnit 4 tests.")
  Path project = Path.of("");

  @Option(
      names = "--variants",
      description = "How many the generator draws and tests (default: ${DEFAULT-VALUE}).")
  int variants = 1500;

  @Option(
      names = "--sample",
      description =
          "How many of those, evenly spaced, also get a JVM each (default: ${DEFAULT-VALUE}).")
  int sample = 40;

  @Mixin Mutations mutations = new Mutations();
  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  private record Timed<T>(List<T> results, double seconds) {
    static <T> Timed<T> since(long start, List<T> results) {
      return new Timed<>(results, (System.nanoTime() - start) / 1e9);
    }

    double rate() {
      return results.size() / seconds;
    }

    List<?> row(String name) {
      return List.of(name, results.size(), Table.decimal(seconds, 1), Table.decimal(rate(), 2));
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (variants < 1 || sample < 1) {
      throw new Refusal("--variants and --sample must be at least 1");
    }
    mutations.check();
    Poms.read(project.resolve("pom.xml"));
    try (Scratch scratch = new Scratch()) {
      Jit.keepTo(Draws.OWN_CODE);
      console.progress("Building and testing a copy of " + project);
      Original original = Original.build(ProjectFiles.of(project), null, maven, scratch.path());
      Timed<Examination> warm = warm(original, scratch.path());
      List<Examination> chosen = sampleOf(warm.results());
      Timed<OptionalInt> cold = cold(new ColdExaminer(original, scratch.path()), chosen);
      List<Grade> different =
          IntStream.range(0, chosen.size())
              .filter(i -> !failures(chosen.get(i).grade()).equals(cold.results().get(i)))
              .mapToObj(i -> chosen.get(i).grade())
              .toList();
      different.forEach(
          grade -> console.print("Differs: seed " + grade.seed() + ", " + grade.summary()));
      Table table = new Table("Evaluated by", "Variants", "Seconds", "A second");
      table.add(warm.row("the generator"));
      table.add(cold.row("one javac and one JVM each"));
      console.print(table);
      console.print(
          "The generator is %s times as fast; %s of %s verdicts differ."
              .formatted(
                  Table.decimal(warm.rate() / cold.rate(), 1), different.size(), chosen.size()));
      return different.isEmpty() ? 0 : 1;
    }
  }

  /** The variants of {@code generate --blind}, in its batches; the time includes drawing them. */
  private Timed<Examination> warm(Original original, Path scratch)
      throws IOException, InterruptedException {
    Mutator mutator = mutations.mutator(original, console::progress);
    try (Testbed testbed = new Testbed(original, new Jars(maven, scratch));
        Examiner examiner = new Examiner(original, testbed, CORES, null, console::progress)) {
      Draws draws = new Draws(mutator, 1, false);
      List<Examination> examined = new ArrayList<>();
      long start = System.nanoTime();
      for (int left = variants; left > 0; left -= Search.BATCH) {
        examined.addAll(examiner.examine(draws.next(Math.min(left, Search.BATCH))));
      }
      return Timed.since(start, examined);
    }
  }

  /**
   * A variant that runs away would cost its own JVM whatever timeout was picked, so none is taken.
   */
  private List<Examination> sampleOf(List<Examination> all) {
    List<Examination> ending =
        all.stream().filter(each -> each.grade().kind() != Grade.Kind.TIMEOUT).toList();
    if (ending.isEmpty()) {
      throw new Refusal("every variant ran away; raise --variants");
    }
    int size = Math.min(sample, ending.size());
    return IntStream.range(0, size).mapToObj(i -> ending.get(i * ending.size() / size)).toList();
  }

  private Timed<OptionalInt> cold(ColdExaminer examiner, List<Examination> chosen)
      throws InterruptedException {
    List<Callable<OptionalInt>> jobs = new ArrayList<>();
    chosen.forEach(each -> jobs.add(() -> examiner.failures(each.variant())));
    ExecutorService threads = Executors.newFixedThreadPool(CORES);
    try {
      long start = System.nanoTime();
      List<OptionalInt> failures = new ArrayList<>();
      for (Future<OptionalInt> job : threads.invokeAll(jobs)) {
        failures.add(job.get());
      }
      return Timed.since(start, failures);
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(e.getCause()));
    } finally {
      threads.shutdownNow();
    }
  }

  private static OptionalInt failures(Grade grade) {
    return grade.ranToTheEnd() ? OptionalInt.of(grade.failed()) : OptionalInt.empty();
  }
}
