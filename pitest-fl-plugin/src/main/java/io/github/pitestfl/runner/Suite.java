package io.github.pitestfl.runner;

import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Reply;
import io.github.pitestfl.protocol.RunSuite;
import io.github.pitestfl.protocol.TestRef;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the test classes once, in one JVM and in order, as Surefire does. */
public final class Suite {
  private static final long SLACK_MILLIS = 30_000;

  /** Stands for what the tests needed in a JVM that died before it could tell. */
  private static final long UNKNOWN_HEAP = 256L << 20;

  private final Consumer<Outcome> listener;
  private final Set<String> remaining;
  private final Set<String> done = new HashSet<>();
  private final Deque<TestRef> open = new ArrayDeque<>();
  private @Nullable TestRef last;

  private Suite(List<String> classNames, Consumer<Outcome> listener) {
    this.remaining = new LinkedHashSet<>(classNames);
    this.listener = listener;
  }

  /**
   * If a test takes its JVM down, it fails, and the others go on in a new one.
   *
   * @param classNames binary names; those that hold no test are passed over
   * @param listener gets the outcome of each test, and of each container
   * @return the most heap that the tests were seen to use, in bytes
   */
  public static long run(
      Workers workers, List<String> classNames, Duration testTimeout, Consumer<Outcome> listener) {
    List<List<String>> forks =
        workers.startsJvmPerClass()
            ? classNames.stream().map(List::of).toList()
            : List.of(classNames);
    long heap = 0;
    for (List<String> fork : forks) {
      heap = Math.max(heap, new Suite(fork, listener).run(workers, true, testTimeout.toMillis()));
    }
    return heap;
  }

  /** Runs one class as it was compiled, so its outcomes hold no coverage. */
  public static void runWithoutProbes(
      Workers workers, String className, Duration testTimeout, Consumer<Outcome> listener) {
    long unused =
        new Suite(List.of(className), listener).run(workers, false, testTimeout.toMillis());
  }

  private long run(Workers workers, boolean withProbes, long timeoutMillis) {
    long heap = 0;
    while (true) {
      last = null;
      Worker worker = workers.start(withProbes);
      try (worker) {
        RunSuite command = new RunSuite(List.copyOf(remaining), done, timeoutMillis);
        Reply reply = worker.call(command, 2 * timeoutMillis + SLACK_MILLIS, this::accept);
        heap = Math.max(heap, reply.heapBytes);
        if (reply.error != null) {
          throw new RunnerException(reply.error);
        }
        if (!reply.dying) {
          return heap;
        }
      } catch (IOException died) {
        heap = Math.max(heap, UNKNOWN_HEAP);
        if (!open.isEmpty()) {
          accept(Outcome.ranAway(open.element(), "crashed its JVM"));
        }
      }
      if (last == null) {
        throw new RunnerException(
            "The JVM hung or died before any test began. Check that `mvn test` finds the tests."
                + " It said:\n"
                + worker.output());
      }
      open.clear();
    }
  }

  private void accept(Object message) {
    if (message instanceof TestRef started) {
      if (last != null && !last.className.equals(started.className)) {
        remaining.remove(last.className);
        done.clear();
      }
      last = started;
      open.push(started);
    } else if (message instanceof Outcome outcome) {
      open.poll();
      done.add(outcome.test.address);
      listener.accept(outcome);
    }
  }
}
