package io.github.pitestfl.worker;

import io.github.pitestfl.probe.Guard;
import io.github.pitestfl.probe.Probe;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Reply;
import io.github.pitestfl.protocol.RunTrials;
import io.github.pitestfl.protocol.TestRef;
import io.github.pitestfl.protocol.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the trials of one command. */
final class TrialRunner {
  private final Framework framework;
  private final ClassLoader loader;
  private final Watchdog watchdog;
  private final Reply reply;
  private final Runnable die;

  TrialRunner(
      Framework framework, ClassLoader loader, Watchdog watchdog, Reply reply, Runnable die) {
    this.framework = framework;
    this.loader = loader;
    this.watchdog = watchdog;
    this.reply = reply;
    this.die = die;
  }

  void run(RunTrials command) {
    long start = System.nanoTime();
    for (Trial trial : command.trials) {
      List<Outcome> outcomes = new ArrayList<>();
      reply.trials.add(outcomes);
      Guard.begin(command.effects);
      Switch.activate(trial.mutant, trial.mode == Trial.Mode.COLD);
      try {
        run(trial, outcomes);
      } finally {
        Switch.activate(Switch.NONE, false);
      }
      if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) >= command.maxMillis) {
        return;
      }
    }
  }

  private void run(Trial trial, List<Outcome> outcomes) {
    Map<String, List<Attempt>> byClass = new LinkedHashMap<>();
    for (Attempt attempt : trial.attempts) {
      byClass.computeIfAbsent(attempt.test.className, name -> new ArrayList<>()).add(attempt);
    }
    for (List<Attempt> attempts : byClass.values()) {
      ClassRun run = new ClassRun(trial.mode, attempts, outcomes);
      run.run();
      if (run.isOver()) {
        return;
      }
    }
  }

  /** The tests of one class, which share its set-up. */
  private final class ClassRun {
    private final Trial.Mode mode;
    private final Map<String, Attempt> waiting = new LinkedHashMap<>();
    private final List<Outcome> outcomes;
    private final int first;
    private final Attempt widest;
    private boolean over;

    ClassRun(Trial.Mode mode, List<Attempt> attempts, List<Outcome> outcomes) {
      this.mode = mode;
      this.outcomes = outcomes;
      this.first = outcomes.size();
      long steps = 0;
      long millis = 0;
      for (Attempt attempt : attempts) {
        waiting.put(attempt.test.address, attempt);
        steps = Math.max(steps, attempt.maxSteps);
        millis = Math.max(millis, attempt.maxMillis);
      }
      widest = new Attempt(attempts.get(0).test, steps, millis);
    }

    void run() {
      boolean traced = mode == Trial.Mode.TRACED;
      TestLog log =
          new TestLog(
              watchdog, traced, test -> waiting.getOrDefault(test.address, widest), this::add);
      if (traced) {
        Probe.startTrace();
      }
      int before;
      boolean finished;
      do {
        before = waiting.size();
        List<TestRef> tests = new ArrayList<>();
        waiting.values().forEach(attempt -> tests.add(attempt.test));
        finished =
            log.watch(widest, () -> framework.runTests(loader, tests, log, this::isOver), die);
      } while (!finished && !waiting.isEmpty() && waiting.size() < before);
      if (!isOver()) {
        waiting
            .values()
            .forEach(left -> outcomes.add(new Outcome(left.test, Outcome.Status.SKIPPED)));
      }
      if (traced && outcomes.size() > first) {
        outcomes.get(first).trace = Probe.endTrace();
      }
    }

    private boolean isOver() {
      return over;
    }

    private void add(Outcome outcome) {
      Attempt attempt = waiting.remove(outcome.test.address);
      if (attempt != null) {
        outcomes.add(outcome.as(attempt.test));
        over |= mode.endsAfter(outcome);
      } else if (outcome.isFailure() && (outcome.test.isContainer() || widest.test.isContainer())) {
        // A set-up that no longer throws has not fixed a class whose tests then fail.
        blameAll(outcome);
      }
    }

    /** A failed set-up or tear-down fails every test that depends on it. */
    private void blameAll(Outcome failure) {
      over |= mode.endsAfter(failure);
      for (int at = first; at < outcomes.size(); at++) {
        if (!outcomes.get(at).isFailure()
            && !framework.isOutside(outcomes.get(at).test, failure.test)) {
          outcomes.set(at, failure.as(outcomes.get(at).test));
        }
      }
      for (Attempt attempt : List.copyOf(waiting.values())) {
        if (attempt.test.isContainer() || !framework.isOutside(attempt.test, failure.test)) {
          waiting.remove(attempt.test.address);
          outcomes.add(failure.as(attempt.test));
        }
      }
    }
  }
}
