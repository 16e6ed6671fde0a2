package io.github.pitestfl.bench.generate;

import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.common.Scratch;
import io.github.pitestfl.bench.maven.Jars;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.Poms;
import io.github.pitestfl.bench.variant.Mutator;
import io.github.pitestfl.bench.variant.Variant;
import io.github.pitestfl.runner.Jit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    sortOptions = false,
    description =
        "Makes subtly buggy programs from a green Maven project, which is never modified.")
public final class GenerateCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PROJECT", description = "The directory of its pom.xml.")
  Path project = Path.of("");

  @Mixin Output output = new Output();

  @Option(
      names = "--seed",
      description = "Decides the order of the variants (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(names = "--count", description = "How many bugs to write (default: ${DEFAULT-VALUE}).")
  int count = 20;

  @Option(
      names = "--pool",
      paramLabel = "N",
      description = "Find this many bugs, and write those closest to the original.")
  int pool;

  @Option(
      names = "--replay",
      paramLabel = "SEED",
      description = "Write the one variant with this seed, from the log or the summary page.")
  @Nullable Long replay;

  @Option(
      names = "--module",
      paramLabel = "DIR",
      description = "The module to mutate, in a project that has several.")
  @Nullable String module;

  @Mixin Mutations mutations = new Mutations();
  @Mixin Criteria criteria = new Criteria();

  @Option(
      names = "--blind",
      description =
          "Test every variant drawn, however unpromising its changes: slower, but a fair sample.")
  boolean blind;

  @Option(
      names = "--plot",
      paramLabel = "CLASS#METHOD",
      description = "Plot the wrong numbers that this test gets.")
  @Nullable String plot;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Of the search (default: ${DEFAULT-VALUE}).")
  long timeLimit = 600;

  @Option(names = "--workers", description = "Test JVMs (default: one a core).")
  int workers = Runtime.getRuntime().availableProcessors();

  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (count < 1 || workers < 1 || timeLimit < 1) {
      throw new Refusal("--count, --workers and --time-limit must be at least 1");
    }
    mutations.check();
    criteria.check();
    Poms.read(project.resolve("pom.xml"));
    output.check(project);
    ProjectFiles source = ProjectFiles.of(project);
    try (Scratch scratch = new Scratch()) {
      Jit.keepTo(Draws.OWN_CODE);
      console.progress("Building and testing a copy of " + project);
      Original original = Original.build(source, module, maven, scratch.path());
      Mutator mutator = mutations.mutator(original, console::progress);
      try (Testbed testbed = new Testbed(original, new Jars(maven, scratch.path()));
          Examiner examiner = new Examiner(original, testbed, workers, plot, console::progress)) {
        console.progress(mutator.nodes() + " candidate nodes, " + examiner.tests() + " tests");
        return replay == null
            ? search(source, original, mutator, examiner)
            : replay(replay, source, original, mutator, examiner);
      }
    }
  }

  private int search(ProjectFiles source, Original original, Mutator mutator, Examiner examiner)
      throws IOException {
    if (criteria.mostFailures(examiner.tests()) < 1) {
      throw new Refusal(
          "with "
              + examiner.tests()
              + " tests, no bug can reach the pass rate; lower --min-pass-rate or give --max-failing");
    }
    Journal journal = new Journal(output.answers(), source.fingerprint() + " " + plot);
    Search search =
        new Search(
            new Draws(mutator, seed, !blind), examiner, criteria, journal, console::progress);
    Optional<String> shortfall = search.run(Math.max(count, pool), Duration.ofSeconds(timeLimit));
    console.print(search.status());
    console.print(
        SummaryPage.counts(search.grades()).stream()
            .map(each -> each.variants() + " " + each.label())
            .collect(joining(", ")));
    List<Bug> bugs = new ArrayList<>();
    for (Examination chosen : search.closest(count)) {
      bugs.add(write(chosen, source, original));
    }
    Path page = output.answers().resolve("index.html");
    String settings = "--seed " + seed + mutations.arguments() + (blind ? " --blind" : "");
    SummaryPage.of(
            original.pom().getArtifactId(), settings, examiner.tests(), search.grades(), bugs)
        .write(page);
    console.print("Wrote " + bugs.size() + " bugs to " + output.projects + "; see " + page);
    shortfall.ifPresent(reason -> console.progress("Fewer than asked for: " + reason));
    return bugs.size() < count ? 1 : 0;
  }

  private int replay(
      long variantSeed, ProjectFiles source, Original original, Mutator mutator, Examiner examiner)
      throws IOException {
    Variant variant =
        mutator
            .variant(variantSeed)
            .orElseThrow(
                () ->
                    new Refusal(
                        "that seed changes nothing; repeat the run's --target, --probability and --single"));
    Examination examination = examiner.examineFully(List.of(variant)).get(0);
    Bug bug = write(examination, source, original);
    bug.diff().forEach(console::print);
    console.print(examination.grade().summary());
    console.print("Wrote " + output.projects.resolve(bug.fault().id()));
    return 0;
  }

  private Bug write(Examination chosen, ProjectFiles source, Original original) throws IOException {
    Bug bug = Bug.of(chosen, original);
    output.write(bug, source, original.charset());
    return bug;
  }
}
