package io.github.pitestfl.localize;

import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.protocol.Thrown;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.jspecify.annotations.Nullable;

/** Chooses the failing tests to explain. */
final class Explained {
  private static final int MOST = 24;

  private Explained() {}

  static List<Integer> choose(Baseline baseline, Classes classes, @Nullable String patterns) {
    List<Integer> failing = baseline.failing();
    if (patterns != null) {
      TestListResolver resolver = new TestListResolver(patterns);
      failing =
          failing.stream().filter(test -> matches(resolver, baseline.test(test).id())).toList();
      if (failing.isEmpty()) {
        throw new UsageException(
            "fl.tests="
                + patterns
                + " matches no failing test. Leave it out, or name one of: "
                + baseline.failing().stream()
                    .limit(MOST)
                    .map(test -> baseline.test(test).id())
                    .collect(Collectors.joining(", ")));
      }
    }
    // From the finest sign of a cause to the coarsest, which has the last word.
    List<Function<Baseline.Test, Object>> signs =
        List.of(
            test -> test.path().id, test -> assertion(test, classes), test -> kind(test, classes));
    for (Function<Baseline.Test, Object> sign : signs) {
      failing = inTurns(failing, sign.compose(baseline::test));
    }
    return failing.stream().limit(MOST).sorted().toList();
  }

  /** The first of each kind, then the second of each, and so on. */
  private static List<Integer> inTurns(List<Integer> tests, Function<Integer, Object> kind) {
    Map<Object, Integer> seen = new HashMap<>();
    Map<Integer, Integer> turn = new HashMap<>();
    tests.forEach(test -> turn.put(test, seen.merge(kind.apply(test), 1, Integer::sum)));
    return tests.stream().sorted(Comparator.comparing(test -> turn.getOrDefault(test, 0))).toList();
  }

  private static List<StackFrame> assertion(Baseline.Test test, Classes classes) {
    return test.thrown() == null ? List.of() : Failures.framesInTests(classes, test.thrown());
  }

  private static boolean matches(TestListResolver resolver, String id) {
    String[] parts = id.split("#", 2);
    return Stream.of(parts[0], parts[0].replaceFirst("\\$.*", ""))
        .map(className -> className.replace('.', '/') + ".class")
        .anyMatch(
            file ->
                resolver.shouldRun(file, parts[1])
                    || resolver.shouldRun(file, parts[1].replaceFirst("\\[.*", "")));
  }

  /** The line that threw, or for a failed assertion the test's class. */
  private static String kind(Baseline.Test test, Classes classes) {
    Thrown thrown = test.thrown();
    if (thrown == null) {
      return test.ref().className;
    }
    return Failures.frames(thrown).stream()
        .filter(frame -> classes.codeNames().contains(frame.className().replace('.', '/')))
        .map(StackFrame::toString)
        .findFirst()
        .orElse(test.ref().className + thrown.type);
  }
}
