package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.variant.Variant;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.patch.MemoryCompiler;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.runner.Parallel;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Compiles and tests variants, as many at a time as there are workers. */
final class Examiner implements AutoCloseable {
  private final Testbed testbed;
  private final List<Station> stations = new ArrayList<>();
  private final List<Baseline.Test> tests;
  private final Impact impact;
  private final Grader grader;
  private final ReadWriteLock filesAndPorts = new ReentrantReadWriteLock();

  Examiner(
      Original original,
      Testbed testbed,
      int workers,
      @Nullable String plotted,
      Consumer<String> warn)
      throws IOException {
    this.testbed = testbed;
    for (int i = 0; i < workers; i++) {
      stations.add(new Station(original.newCompiler(), testbed.newLane()));
    }
    tests = steadyTests(warn);
    impact = new Impact(testbed, tests);
    grader = new Grader(testbed.classes, tests, plotted);
  }

  /**
   * Those that pass unmutated, both in a new JVM and in a fresh class loader, which is how variants
   * run.
   */
  private List<Baseline.Test> steadyTests(Consumer<String> warn) {
    List<Baseline.Test> steady =
        testbed.baseline.tests().stream().filter(test -> test.verdict() == Verdict.PASSED).toList();
    long expected = steady.size() + (long) testbed.baseline.failing().size();
    for (int control = 0; control < 2; control++) {
      Set<String> passed =
          stations.get(0).run(Map.of(), steady, false).stream()
              .filter(outcome -> outcome.status == Outcome.Status.PASSED)
              .map(outcome -> Grader.address(outcome.test))
              .collect(toSet());
      steady = steady.stream().filter(test -> passed.contains(Grader.address(test.ref()))).toList();
    }
    if (steady.isEmpty()) {
      throw new Refusal(
          "no test that Maven ran passes in the generator's own JVMs, which run JUnit 3 to 6");
    }
    if (steady.size() < expected) {
      warn.accept(
          "Left out "
              + (expected - steady.size())
              + " tests that do not pass every time on the original");
    }
    return steady;
  }

  int tests() {
    return tests.size();
  }

  /** Runs only the tests that a variant can affect. */
  List<Examination> examine(List<Variant> variants) {
    return inParallel(variants, false);
  }

  /** Runs every test, in the suite's order. */
  List<Examination> examineFully(List<Variant> variants) {
    return inParallel(variants, true);
  }

  private List<Examination> inParallel(List<Variant> variants, boolean fully) {
    Examination[] results = new Examination[variants.size()];
    AtomicInteger next = new AtomicInteger();
    Parallel.map(
        stations,
        station -> {
          for (int i = next.getAndIncrement(); i < results.length; i = next.getAndIncrement()) {
            results[i] = examine(station, variants.get(i), fully);
          }
          return station;
        });
    return List.of(results);
  }

  private Examination examine(Station station, Variant variant, boolean fully) {
    MemoryCompiler.Result compiled = station.compiler().compile(variant.file(), variant.text());
    Map<String, byte[]> classes = compiled.classes();
    if (compiled.error() != null || !testbed.classes.codeNames().containsAll(classes.keySet())) {
      String detail =
          requireNonNullElse(
              compiled.error(),
              "it compiles to a class that the project lacks, which workers cannot load");
      return new Examination(
          variant, Grade.untested(variant, Grade.Kind.COMPILE_ERROR, detail), Map.of(), List.of());
    }
    List<Baseline.Test> chosen = fully ? tests : impact.of(classes);
    Lock lock =
        chosen.stream().anyMatch(Baseline.Test::usesSharedResource)
            ? filesAndPorts.writeLock()
            : filesAndPorts.readLock();
    lock.lock();
    try {
      List<Outcome> outcomes = station.run(classes, chosen, !fully && testbed.needsScouts);
      return new Examination(
          variant, grader.grade(variant, outcomes), classes, grader.failingTests(outcomes));
    } finally {
      lock.unlock();
    }
  }

  /** The testbed ends the JVMs. */
  @Override
  public void close() throws IOException {
    IOUtils.close(stations.stream().map(Station::compiler).toArray(Closeable[]::new));
  }
}
