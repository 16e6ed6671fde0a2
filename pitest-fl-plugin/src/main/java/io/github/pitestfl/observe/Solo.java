package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Coverage;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Trial;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.runner.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One failing test, run alone on the unmutated program.
 *
 * @param cold in a fresh class loader
 * @param warm once more in the same one
 * @param repeats further warm runs, which show what varies in the failure
 * @param needsJvm whether it behaves as in the suite only in a JVM's own class loader
 */
public record Solo(
    int test,
    Outcome cold,
    Outcome warm,
    List<Outcome> repeats,
    boolean needsJvm,
    TestCase.@Nullable Unsteady unsteady) {
  private static final long STEPS = 50_000_000;
  private static final long STEPS_IF_ENDLESS = 2_000_000;
  private static final long START_UP_MILLIS = 10_000;
  private static final long MILLIS_IF_ENDLESS = 1500;
  private static final long QUICK_MICROS = 30_000;
  private static final long SLOW_MICROS = 500_000;
  private static final long TOO_SLOW_TO_REPEAT_MICROS = 2_000_000;
  private static final int REPEATS = 6;

  /** Tests that share a file or a port take their turns on one worker. */
  public static List<Solo> runAll(
      Program program, Baseline baseline, List<Integer> tests, List<Lane> lanes) {
    Queue<Integer> waiting = new ConcurrentLinkedQueue<>(tests);
    Queue<Solo> solos = new ConcurrentLinkedQueue<>();
    boolean share = tests.stream().anyMatch(test -> baseline.test(test).usesSharedResource());
    Parallel.map(
        share ? lanes.subList(0, 1) : lanes,
        lane -> {
          for (Integer test = waiting.poll(); test != null; test = waiting.poll()) {
            solos.add(run(lane, program, baseline, test));
          }
          return lane;
        });
    return solos.stream().sorted(Comparator.comparingInt(Solo::test)).toList();
  }

  private static Solo run(Lane lane, Program program, Baseline baseline, int index) {
    Baseline.Test test = baseline.test(index);
    Map<String, byte[]> traced = traced(program, test);
    Trial trial = new Trial(Switch.NONE, List.of(firstAttempt(test)), Trial.Mode.TRACED);
    Supplier<Outcome> afresh =
        () -> {
          lane.reload(traced, Define.Reload.PROJECT, Map.of());
          return lane.run(trial).get(0);
        };
    boolean inOwnLoader = lane.isPristine();
    Outcome cold = afresh.get();
    boolean needsJvm = false;
    if (!inOwnLoader && !failsAlike(test, cold)) {
      lane.restart();
      cold = afresh.get();
      needsJvm = failsAlike(test, cold);
    }
    boolean slow = test.verdict() == Verdict.RAN_AWAY || isSlowEveryTime(baseline, index);
    Outcome warm = slow ? cold : lane.run(trial).get(0);
    List<Outcome> repeats = new ArrayList<>();
    for (int nth = 0; nth < REPEATS && warm.micros + warm.setUpMicros < QUICK_MICROS; nth++) {
      repeats.addAll(lane.run(new Trial(Switch.NONE, trial.attempts, Trial.Mode.USUAL)));
    }
    boolean steady = repeats.stream().allMatch(repeat -> repeat.isFailure() == warm.isFailure());
    TestCase.Unsteady unsteady = null;
    if (!steady
        || (!cold.isFailure() && warm.isFailure())
        || (cold.isFailure() && !warm.isFailure() && !afresh.get().isFailure())) {
      unsteady = TestCase.Unsteady.FLAKY;
    } else if (!cold.isFailure()) {
      unsteady = TestCase.Unsteady.ORDER_DEPENDENT;
    }
    return new Solo(index, cold, warm, repeats, needsJvm, unsteady);
  }

  /** The first test of a class may only be slow to start something that the others share. */
  private static boolean isSlowEveryTime(Baseline baseline, int index) {
    Baseline.Test test = baseline.test(index);
    return test.micros() > TOO_SLOW_TO_REPEAT_MICROS
        && index > 0
        && baseline.test(index - 1).ref().className.equals(test.ref().className);
  }

  private static Attempt firstAttempt(Baseline.Test test) {
    if (test.verdict() == Verdict.RAN_AWAY) {
      return new Attempt(test.ref(), STEPS_IF_ENDLESS, MILLIS_IF_ENDLESS);
    }
    long millis = (test.micros() + test.setUpMicros()) / 1000;
    return new Attempt(test.ref(), STEPS + 10 * test.steps(), START_UP_MILLIS + 10 * millis);
  }

  private static boolean failsAlike(Baseline.Test test, Outcome outcome) {
    // A failed static initializer is one error for the first test that meets it, and another later.
    UnaryOperator<String> kind =
        type -> type.replace("NoClassDefFoundError", "ExceptionInInitializerError");
    return outcome.thrown != null
        && test.thrown() != null
        && kind.apply(outcome.thrown.type).equals(kind.apply(test.thrown().type));
  }

  /** The test's own classes, and those of its helpers on the failure's stack. */
  private static Map<String, byte[]> traced(Program program, Baseline.Test test) {
    Classes classes = program.classes();
    List<StackFrame> frames =
        test.thrown() == null ? List.of() : Failures.framesInTests(classes, test.thrown());
    return Stream.concat(
            frames.stream().map(frame -> frame.className().replace('.', '/')),
            classes.lineage(test.id().split("#")[0].replace('.', '/')).stream()
                .map(type -> type.name))
        .filter(classes.testNames()::contains)
        .distinct()
        .collect(Collectors.toMap(name -> name, program::traced));
  }

  /** Everything that it ran, static initializers included. */
  Stream<Coverage> coverage() {
    return Stream.concat(
        Stream.of(cold.coverage, warm.coverage).filter(Objects::nonNull),
        cold.initializers.values().stream());
  }

  /** Whether a fresh class loader costs little beside one run of the test. */
  public boolean isSlow() {
    return warm.status != Outcome.Status.RAN_AWAY && warm.micros > SLOW_MICROS;
  }

  /** Whether a mutant of the block can act on the test without a fresh class loader. */
  public boolean runsWarm(int block) {
    return warm.isFailure()
        && warm.coverage != null
        && Arrays.binarySearch(warm.coverage.blocks, block) >= 0;
  }
}
