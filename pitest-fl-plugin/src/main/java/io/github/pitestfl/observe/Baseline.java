package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.probe.Guard;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Coverage;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import io.github.pitestfl.protocol.Thrown;
import io.github.pitestfl.runner.Suite;
import io.github.pitestfl.runner.Workers;
import java.nio.IntBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The suite's one run. Tests are known everywhere by their index here. */
public final class Baseline {
  private static final Pattern NAMED_INVOCATION = Pattern.compile("(?s)([^\\[(]*)(\\[\\d+])*(.*)");
  private static final List<String> EFFECTS =
      List.of(Guard.WRITE, Guard.LISTEN, Guard.START, Guard.CONNECT);

  private final Classes classes;
  private final List<Test> tests = new ArrayList<>();
  private final Map<String, Coverage> initializers = new HashMap<>();
  private final Map<IntBuffer, Path> paths = new HashMap<>();
  private final Map<String, Integer> namesakes = new HashMap<>();
  private final Set<String> effects = new HashSet<>();
  private final List<String> slowed = new ArrayList<>();
  private long heapBytes;

  /**
   * @param setUpMicros its class's set-up, which a run of it alone pays for too
   */
  public record Test(
      String id,
      TestRef ref,
      Verdict verdict,
      @Nullable Thrown thrown,
      long micros,
      long setUpMicros,
      long steps,
      Path path,
      List<String> tokens) {
    private static final long SPARE_STEPS = 100_000;
    private static final long SPARE_MILLIS = 600;

    /** The limits past which a passing test has run away on a changed program. */
    public Attempt attempt() {
      return new Attempt(
          ref, 10 * steps + SPARE_STEPS, SPARE_MILLIS + (micros + setUpMicros) / 200);
    }

    /** Whether another worker that runs it at the same time may disturb it. */
    public boolean usesSharedResource() {
      return tokens.stream()
          .anyMatch(token -> token.startsWith(Guard.WRITE) || token.startsWith(Guard.LISTEN));
    }
  }

  /** The blocks that a test ran itself. Tests that ran the same ones share one. */
  public static final class Path {
    public final int id;
    final int[] blocks;

    private Path(int id, int[] blocks) {
      this.id = id;
      this.blocks = blocks;
    }

    public IntStream blocks() {
      return IntStream.of(blocks);
    }
  }

  Baseline(Classes classes) {
    this.classes = classes;
  }

  /**
   * @param listener hears of each test as it ends
   */
  public static Baseline run(
      Workers workers,
      Classes classes,
      List<String> testClasses,
      Duration timeout,
      Consumer<Test> listener) {
    Baseline baseline = new Baseline(classes);
    baseline.heapBytes =
        Suite.run(
            workers, testClasses, timeout, outcome -> baseline.add(outcome).ifPresent(listener));
    SlowedTests.find(baseline, workers, timeout).forEach(baseline::leaveOut);
    return baseline;
  }

  private void leaveOut(int index) {
    Test test = test(index);
    tests.set(
        index,
        new Test(
            test.id,
            test.ref,
            Verdict.SKIPPED,
            null,
            test.micros,
            test.setUpMicros,
            test.steps,
            test.path,
            test.tokens));
    slowed.add(test.id);
  }

  /** The ids of the tests that are left out because only the probes make them time out. */
  public List<String> slowed() {
    return Collections.unmodifiableList(slowed);
  }

  Optional<Test> add(Outcome outcome) {
    Coverage coverage = requireNonNullElse(outcome.coverage, new Coverage(new BitSet(), List.of()));
    outcome.initializers.forEach(initializers::putIfAbsent);
    Stream.concat(Stream.of(coverage), outcome.initializers.values().stream())
        .flatMap(each -> Stream.of(each.tokens))
        .filter(token -> EFFECTS.stream().anyMatch(token::startsWith))
        .forEach(effects::add);
    if (outcome.test.isContainer() && !outcome.isFailure()) {
      return Optional.empty();
    }
    Path path =
        paths.computeIfAbsent(
            IntBuffer.wrap(coverage.blocks), key -> new Path(paths.size(), coverage.blocks));
    Test test =
        new Test(
            idOf(outcome),
            outcome.test,
            Verdict.valueOf(outcome.status.name()),
            outcome.thrown,
            outcome.micros,
            outcome.setUpMicros,
            outcome.steps,
            path,
            List.of(coverage.tokens));
    tests.add(test);
    return Optional.of(test);
  }

  private String idOf(Outcome outcome) {
    String id = outcome.test.id;
    if (!id.contains("#")) {
      List<StackFrame> frames =
          outcome.thrown == null ? List.of() : Failures.framesInTests(classes, outcome.thrown);
      id += "#" + (frames.isEmpty() ? "initializationError" : frames.get(0).method());
    }
    // A name made from a test's parameters may be long, and may differ from run to run.
    Matcher parts = NAMED_INVOCATION.matcher(id);
    boolean named = parts.matches() && !parts.group(3).isEmpty();
    String plain = named ? parts.group(1).strip() : id;
    int before = namesakes.merge(plain, 1, Integer::sum) - 1;
    return named || before > 0 ? plain + "[" + before + "]" : plain;
  }

  public List<Test> tests() {
    return Collections.unmodifiableList(tests);
  }

  public Test test(int index) {
    return tests.get(index);
  }

  public List<Integer> failing() {
    return IntStream.range(0, tests.size())
        .filter(test -> test(test).verdict.isFailure())
        .boxed()
        .toList();
  }

  /** What each static initializer ran, by internal class name. */
  Map<String, Coverage> initializers() {
    return initializers;
  }

  /** The blocks that ran in static initializers, some more than once. */
  public IntStream initializerBlocks() {
    return initializers.values().stream().flatMapToInt(coverage -> IntStream.of(coverage.blocks));
  }

  /** Every block that the suite ran. */
  public IntStream blocks() {
    BitSet all = new BitSet();
    paths.values().forEach(path -> path.blocks().forEach(all::set));
    initializerBlocks().forEach(all::set);
    return all.stream();
  }

  /** What the tests did outside the JVM. */
  public Set<String> effects() {
    return Collections.unmodifiableSet(effects);
  }

  public long heapBytes() {
    return heapBytes;
  }
}
