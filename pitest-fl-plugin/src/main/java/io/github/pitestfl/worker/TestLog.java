package io.github.pitestfl.worker;

import io.github.pitestfl.probe.Budget;
import io.github.pitestfl.probe.Footprint;
import io.github.pitestfl.probe.Probe;
import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.protocol.Attempt;
import io.github.pitestfl.protocol.Coverage;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import io.github.pitestfl.protocol.Thrown;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a test framework's events into outcomes, and holds each test to its limits. */
final class TestLog {
  private final Watchdog watchdog;
  private final boolean withCoverage;
  private final Function<TestRef, Attempt> onStart;
  private final Consumer<Outcome> onEnd;
  private final Deque<Container> containers = new ArrayDeque<>();
  private Attempt betweenTests =
      new Attempt(new TestRef("", "", ""), Long.MAX_VALUE, Long.MAX_VALUE);
  private Runnable giveUp = () -> {};
  private volatile @Nullable TestRef running;
  private boolean brief;
  private long since;

  /**
   * @param onStart gives the limits of a test, or of a container, that starts
   * @param onEnd also gets the outcome of each container
   */
  TestLog(
      Watchdog watchdog,
      boolean withCoverage,
      Function<TestRef, Attempt> onStart,
      Consumer<Outcome> onEnd) {
    this.watchdog = watchdog;
    this.withCoverage = withCoverage;
    this.onStart = onStart;
    this.onEnd = onEnd;
  }

  /**
   * Runs tests that report to this log.
   *
   * @param limits for whatever runs outside a test
   * @param die called on another thread, after the last outcome, if a test cannot be stopped
   * @return false if an error broke the framework off in the middle of a test
   */
  boolean watch(Attempt limits, Runnable tests, Runnable die) {
    betweenTests = limits;
    giveUp = die;
    if (withCoverage) {
      Probe.drain();
    }
    startClock(limits);
    try {
      tests.run();
      return true;
    } catch (VirtualMachineError e) {
      TestRef culprit = culprit();
      if (culprit == null) {
        throw e;
      }
      onEnd.accept(outcome(culprit, Outcome.Status.FAILED, e));
      containers.clear();
      running = null;
      return false;
    } finally {
      watchdog.stop();
      Budget.start(Long.MAX_VALUE);
    }
  }

  synchronized void containerStarted(TestRef container) {
    endSetUp();
    Attempt unused = onStart.apply(container);
    containers.push(new Container(container));
    startClock(betweenTests);
  }

  synchronized void containerEnded(Outcome.Status status, @Nullable Throwable thrown) {
    Container container = containers.peek();
    if (container != null) {
      Outcome outcome = outcome(container.ref, status, thrown);
      containers.pop();
      onEnd.accept(outcome);
      startClock(betweenTests);
    }
  }

  synchronized void testStarted(TestRef test) {
    endSetUp();
    Attempt attempt = onStart.apply(test);
    running = test;
    brief = attempt.brief;
    Recorder.drain();
    Switch.aim(attempt.actual, attempt.expected);
    startClock(attempt);
  }

  synchronized void testEnded(Outcome.Status status, @Nullable Throwable thrown) {
    TestRef test = running;
    if (test != null) {
      Outcome outcome = outcome(test, status, thrown);
      running = null;
      onEnd.accept(outcome);
      startClock(betweenTests);
    }
  }

  /** What a container ran before its first child, all of its children depend on. */
  private void endSetUp() {
    Container parent = containers.peek();
    if (parent != null && !parent.hasChildren) {
      parent.hasChildren = true;
      parent.micros = elapsedMicros();
      parent.steps = Budget.steps();
      if (withCoverage) {
        parent.footprint = Probe.drain();
      }
    }
  }

  private void startClock(Attempt limits) {
    watchdog.stop();
    Budget.start(limits.maxSteps);
    watchdog.start(limits, this::abandon);
    since = System.nanoTime();
  }

  private long elapsedMicros() {
    return (System.nanoTime() - since) / 1000;
  }

  private @Nullable TestRef culprit() {
    Container container = containers.peek();
    return running != null || container == null ? running : container.ref;
  }

  private void abandon(StackTraceElement[] stack) {
    TestRef culprit = culprit();
    if (culprit != null) {
      Outcome outcome = measured(culprit, Outcome.Status.RAN_AWAY);
      outcome.thrown = Thrown.ranAway(String.valueOf(Budget.exceeded()), Throwables.frames(stack));
      onEnd.accept(outcome);
    }
    giveUp.run();
  }

  private Outcome outcome(TestRef test, Outcome.Status status, @Nullable Throwable thrown) {
    StackTraceElement[] stack = watchdog.stop();
    String how = Budget.exceeded();
    Outcome outcome = measured(test, how == null ? status : Outcome.Status.RAN_AWAY);
    // An exception's message may come from the project's code, and so from the mutant.
    startClock(betweenTests);
    if (how != null) {
      String frames = thrown == null ? "" : Throwables.describe(thrown).frames;
      outcome.thrown = Thrown.ranAway(how, stack == null ? frames : Throwables.frames(stack));
    } else if (thrown != null && status == Outcome.Status.FAILED) {
      outcome.thrown =
          brief && running != null ? Throwables.name(thrown) : Throwables.describe(thrown);
      outcome.status = thrown instanceof OutOfMemoryError ? Outcome.Status.RAN_AWAY : status;
    }
    return outcome;
  }

  private Outcome measured(TestRef test, Outcome.Status status) {
    Outcome outcome = new Outcome(test, status);
    outcome.micros = elapsedMicros();
    outcome.steps = Budget.steps();
    for (Container container : containers) {
      outcome.setUpMicros += container.micros;
      outcome.steps += container.steps;
    }
    if (withCoverage) {
      Footprint footprint = Probe.drain();
      containers.forEach(container -> footprint.add(container.footprint));
      outcome.coverage = new Coverage(footprint.blocks, footprint.tokens);
      outcome.recorded = Recorder.drain();
      Map<String, Coverage> initializers = new HashMap<>();
      Probe.drainInitializers()
          .forEach((name, ran) -> initializers.put(name, new Coverage(ran.blocks, ran.tokens)));
      outcome.initializers = initializers;
    }
    return outcome;
  }

  private static final class Container {
    final TestRef ref;
    Footprint footprint = new Footprint();
    boolean hasChildren;
    long micros;
    long steps;

    Container(TestRef ref) {
      this.ref = ref;
    }
  }
}
