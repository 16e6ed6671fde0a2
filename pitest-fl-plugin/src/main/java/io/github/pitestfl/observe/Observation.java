package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Everything that is known before the first experiment. */
public record Observation(
    Program program,
    Baseline baseline,
    List<Integer> explained,
    List<Solo> solos,
    Reach reach,
    Lines lines) {

  /**
   * @param solos one for each explained test, or none for a first look
   * @param ranked is given a binary class name and a method name
   */
  public static Observation of(
      Program program,
      Baseline baseline,
      List<Integer> explained,
      List<Solo> solos,
      Sources sources,
      BiPredicate<String, String> ranked) {
    Reach reach = new Reach(program, baseline, explained, solos);
    return new Observation(
        program,
        baseline,
        explained,
        solos,
        reach,
        new Lines(program, baseline, reach, sources, ranked));
  }

  /** With no mutants yet. */
  public Evidence evidence(Run run, List<Site> sites) {
    Map<Integer, TestCase.Unsteady> unsteady = new HashMap<>();
    solos.forEach(
        solo ->
            Optional.ofNullable(solo.unsteady()).ifPresent(why -> unsteady.put(solo.test(), why)));
    List<TestCase> tests = new ArrayList<>();
    for (Baseline.Test test : baseline.tests()) {
      Failure failure =
          test.thrown() == null ? null : located(Failures.of(program.classes(), test.thrown()));
      tests.add(
          new TestCase(
              test.id(),
              test.verdict(),
              test.micros(),
              test.path().id,
              failure,
              unsteady.get(tests.size())));
    }
    List<Trace> traces =
        solos.isEmpty()
            ? explained.stream()
                .map(test -> new Trace(test, List.of(), List.of(), List.of(), List.of()))
                .toList()
            : solos.stream()
                .map(solo -> Traces.of(solo, baseline.test(solo.test()), program, lines))
                .toList();
    return new Evidence(
        Evidence.FORMAT_VERSION,
        run,
        sites,
        tests,
        List.of(),
        List.of(),
        traces,
        List.of(),
        List.of(),
        List.of());
  }

  private Failure located(Failure failure) {
    return new Failure(
        failure.type(),
        failure.message(),
        failure.stack().stream().map(lines::located).toList(),
        failure.expected(),
        failure.actual(),
        failure.expectedException());
  }
}
