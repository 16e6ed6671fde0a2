package io.github.pitestfl.runner;

import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Reply;
import io.github.pitestfl.protocol.RunTrials;
import io.github.pitestfl.protocol.Trial;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A worker as one thread uses it: if the JVM dies, another takes its place with the same classes.
 */
public final class Lane implements AutoCloseable {
  private static final long SLACK_MILLIS = 30_000;
  private static final Define UNMUTATED = new Define(Map.of(), null, Map.of());

  private final Supplier<Worker> starter;
  private final Set<String> effects;
  private Worker worker;
  private Define definition = UNMUTATED;
  private boolean pristine = true;

  Lane(Supplier<Worker> starter, Set<String> effects) {
    this.starter = starter;
    this.effects = new HashSet<>(effects);
    this.worker = starter.get();
  }

  /**
   * Puts class files in place of the project's, and keeps static state.
   *
   * @param classes by internal name; they need {@code Probes.withSteps} or the like
   * @return why the JVM refuses them, if it does
   */
  public Optional<String> redefine(Map<String, byte[]> classes) {
    return define(new Define(classes, null, definition.overlay));
  }

  /** Starts again from static initializers, in a fresh class loader. */
  public Optional<String> reload(
      Map<String, byte[]> classes, Define.Reload depth, Map<String, String> overlay) {
    // A JVM that has run nothing is as fresh as any loader, and nearer to Surefire's.
    return define(new Define(classes, pristine ? null : depth, overlay));
  }

  /** Starts again in a new JVM, for the tests and the damage that a class loader cannot handle. */
  public void restart() {
    worker.close();
    worker = starter.get();
    pristine = true;
    define(new Define(definition.classes, null, definition.overlay));
  }

  private Optional<String> define(Define command) {
    boolean wasPristine = pristine;
    definition = command;
    try {
      String refusal = worker.call(command, SLACK_MILLIS, event -> {}).error;
      pristine &= refusal == null;
      return Optional.ofNullable(refusal);
    } catch (IOException died) {
      if (wasPristine) {
        worker.close();
        throw new RunnerException("The JVM for the tests died. It said:\n" + worker.output());
      }
      restart();
      return Optional.empty();
    }
  }

  public List<Outcome> run(Trial trial) {
    return run(List.of(trial), Long.MAX_VALUE).get(0);
  }

  /**
   * @param maxMillis after which no further trial begins
   * @return the outcomes of the first trials, at least of one; each names its test, in any order
   */
  public List<List<Outcome>> run(List<Trial> trials, long maxMillis) {
    pristine = false;
    long patience =
        trials.stream()
            .flatMap(trial -> trial.attempts.stream())
            .mapToLong(a -> 5 * a.maxMillis)
            .sum();
    Reply reply;
    try {
      reply =
          worker.call(
              new RunTrials(trials, effects, maxMillis), patience + SLACK_MILLIS, event -> {});
    } catch (IOException died) {
      restart();
      return afterCrash(trials);
    }
    if (reply.error != null) {
      throw new RunnerException(reply.error);
    }
    if (reply.dying) {
      restart();
      int last = reply.trials.size() - 1;
      finish(trials.get(last), reply.trials.get(last));
    }
    return reply.trials;
  }

  /** Nothing says which test did it, so each is tried alone. */
  private List<List<Outcome>> afterCrash(List<Trial> trials) {
    if (trials.size() > 1) {
      return trials.stream().map(this::run).toList();
    }
    Trial trial = trials.get(0);
    if (trial.attempts.size() == 1) {
      return List.of(List.of(Outcome.ranAway(trial.attempts.get(0).test, "crashed its JVM")));
    }
    return List.of(
        trial.attempts.stream()
            .flatMap(attempt -> run(new Trial(trial.mutant, List.of(attempt), trial.mode)).stream())
            .toList());
  }

  private void finish(Trial trial, List<Outcome> outcomes) {
    Set<String> ended = outcomes.stream().map(o -> o.test.address).collect(Collectors.toSet());
    List<Attempt> left =
        trial.attempts.stream().filter(a -> !ended.contains(a.test.address)).toList();
    if (ended.isEmpty()) {
      left.forEach(attempt -> outcomes.add(Outcome.ranAway(attempt.test, "did not end")));
    } else if (!left.isEmpty()
        && trial.mode != Trial.Mode.UNTIL_FAILURE
        && outcomes.stream().noneMatch(trial.mode::endsAfter)) {
      outcomes.addAll(run(new Trial(trial.mutant, left, trial.mode)));
    }
  }

  @Override
  public void close() {
    worker.close();
  }

  /** Whether its JVM has run no test yet. */
  public boolean isPristine() {
    return pristine;
  }
}
