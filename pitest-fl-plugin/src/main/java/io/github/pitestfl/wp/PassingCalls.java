package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.wp.logic.Evaluation;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Problem;
import io.github.pitestfl.wp.logic.Unknown;
import io.github.pitestfl.wp.logic.Witness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that passing tests make to one method. They are recorded when first asked for. */
final class PassingCalls {
  static final int MAX_TESTS = 100;
  private static final int MAX_CALLS = 300;
  private static final long MAX_MICROS = 1_000_000;

  private final List<Integer> tests = new ArrayList<>();
  private final Function<List<Integer>, List<List<Object>>> recorder;
  private final Map<Problem, List<Witness>> witnesses = new HashMap<>();
  private @Nullable List<RecordedCall> calls;

  /** Takes the tests that share most lines with the failing calls. */
  PassingCalls(
      Evidence evidence,
      Goal.Subject subject,
      Collection<Trace> failing,
      Function<List<Integer>, List<List<Object>>> recorder) {
    this.recorder = recorder;
    int[] shared =
        timesListed(
            evidence,
            failing.stream()
                .flatMap(trace -> trace.lastStep().stream())
                .map(evidence.sites()::get));
    int[] inSubject = timesListed(evidence, evidence.sites().stream().filter(subject::holds));
    List<Integer> nearest =
        IntStream.range(0, inSubject.length)
            .filter(test -> inSubject[test] > 0)
            .boxed()
            .filter(test -> isUsable(evidence.tests().get(test)))
            .sorted(
                Comparator.<Integer>comparingInt(test -> -shared[test])
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    long micros = 0;
    for (int test : nearest) {
      long cost = evidence.tests().get(test).micros();
      if (tests.size() < MAX_TESTS && micros + cost <= MAX_MICROS) {
        tests.add(test);
        micros += cost;
      }
    }
    Collections.sort(tests);
  }

  /** For each test, how many of the sites it runs. Sites with the same tests share their list. */
  private static int[] timesListed(Evidence evidence, Stream<Site> sites) {
    IdentityHashMap<List<Integer>, Integer> lists = new IdentityHashMap<>();
    sites.forEach(site -> lists.merge(site.tests(), 1, Integer::sum));
    int[] times = new int[evidence.tests().size()];
    lists.forEach((listed, count) -> listed.forEach(test -> times[test] += count));
    return times;
  }

  /** The calls for which the failing call's formula gives the right answer. */
  List<Witness> witnesses(Goal goal, RecordedCall failing, Problem problem) {
    Object rejected = failing.result().orElse(Unknown.VALUE);
    // Otherwise the formula is not about the exact result, which is all that a passing call shows.
    boolean isExact =
        goal instanceof Goal.Result check
            && (check.relation() == Op.EQUAL || rejected instanceof Boolean);
    return isExact
        ? witnesses.computeIfAbsent(problem, unused -> agreeing(failing, rejected, problem))
        : List.of();
  }

  private List<Witness> agreeing(RecordedCall failing, Object rejected, Problem problem) {
    List<Witness> found = new ArrayList<>();
    for (RecordedCall call : calls()) {
      Object result = call.result().orElseThrow();
      Map<String, Object> inputs = new HashMap<>(call.inputs);
      inputs.put(Translation.EXPECTED, result);
      Evaluation input = new Evaluation(inputs);
      boolean same = result.equals(rejected);
      // A Boolean result is not compared with the expected value: the formula is that it differs.
      boolean holds = !(same && result instanceof Boolean);
      if (call.isOfSameMethod(failing) && input.of(problem.root()).equals(holds)) {
        found.add(new Witness(input, same));
      }
    }
    return found;
  }

  private List<RecordedCall> calls() {
    if (calls == null) {
      calls =
          tests.isEmpty()
              ? List.of()
              : recorder.apply(tests).stream()
                  .flatMap(drained -> RecordedCall.decode(drained).stream())
                  .filter(call -> call.result().isPresent())
                  .limit(MAX_CALLS)
                  .toList();
    }
    return calls;
  }

  private static boolean isUsable(TestCase test) {
    return test.verdict() == Verdict.PASSED && test.isSteady();
  }
}
