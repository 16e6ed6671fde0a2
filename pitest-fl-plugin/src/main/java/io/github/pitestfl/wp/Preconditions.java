package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.source.Sources;
import io.github.pitestfl.wp.logic.Abstention;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Explains failing tests by the weakest precondition of what they assert. */
public final class Preconditions {
  static final int MAX_TESTS = 10;

  private Preconditions() {}

  /**
   * One answer or abstention for each failing test that the evidence explains.
   *
   * @param classFile the original bytes of a project or test class, by internal name
   */
  public static List<Precondition> analyze(
      Evidence evidence,
      Sources sources,
      Function<String, Optional<byte[]>> classFile,
      Replay replay) {
    ProjectCode code = new ProjectCode(sources, classFile);
    Goals goals = new Goals(evidence, code);
    Map<Integer, Precondition> results = new HashMap<>();
    Map<Goal.Subject, Map<Trace, Goal>> bySubject = new LinkedHashMap<>();
    SiteFinder sites = new SiteFinder(evidence.sites());
    int accepted = 0;
    for (Trace trace : evidence.traces()) {
      try {
        if (accepted == MAX_TESTS) {
          throw new Abstention("only " + MAX_TESTS + " failing tests are analysed");
        }
        Goal goal = goals.of(trace);
        if (!replay.isAffordable(trace.test())) {
          throw new Abstention("the test is too slow to run again, except with fl.mode=full");
        }
        bySubject.computeIfAbsent(goal.subject(), unused -> new LinkedHashMap<>()).put(trace, goal);
        accepted++;
      } catch (Abstention reason) {
        results.put(trace.test(), abstained(trace.test(), reason));
      }
    }
    bySubject.forEach(
        (subject, tests) ->
            new Study(evidence, sites, code, replay, subject, tests)
                .results()
                .forEach(result -> results.put(result.test(), result)));
    return evidence.explainedTests().stream().map(results::get).toList();
  }

  static Precondition abstained(int test, Abstention reason) {
    return new Precondition(test, reason.getMessage(), "", List.of(), List.of());
  }
}
