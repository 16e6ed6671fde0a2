package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Adjustment;
import io.github.pitestfl.wp.logic.Diagnosis;
import io.github.pitestfl.wp.logic.Formula;
import io.github.pitestfl.wp.logic.Problem;
import io.github.pitestfl.wp.logic.Terms;
import io.github.pitestfl.wp.logic.Witness;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Records and analyses the failing tests that check one method. */
final class Study {
  private record Finding(
      int test,
      Diagnosis diagnosis,
      List<Formula.Node> nodes,
      Narrowing.Candidates candidates,
      Supplier<List<Witness>> witnesses) {}

  private final Evidence evidence;
  private final ProjectCode code;
  private final Replay replay;
  private final Goal.Subject subject;
  private final Map<Trace, Goal> goals;
  private final List<Goal.Operands> assertions;
  private final SiteFinder sites;
  private final Terms terms = new Terms();
  private Map<String, byte[]> projectClasses = Map.of();
  private final PassingCalls passing;

  Study(
      Evidence evidence,
      SiteFinder sites,
      ProjectCode code,
      Replay replay,
      Goal.Subject subject,
      Map<Trace, Goal> goals) {
    this.evidence = evidence;
    this.code = code;
    this.replay = replay;
    this.subject = subject;
    this.goals = goals;
    this.sites = sites;
    this.passing =
        new PassingCalls(
            evidence, subject, goals.keySet(), tests -> replay.runAll(tests, projectClasses));
    this.assertions =
        goals.values().stream()
            .flatMap(
                goal ->
                    goal instanceof Goal.Result result ? Stream.of(result.operands()) : Stream.of())
            .distinct()
            .toList();
  }

  List<Precondition> results() {
    List<Trace> traces = List.copyOf(goals.keySet());
    List<List<Object>> recorded;
    try {
      recorded = record(traces);
    } catch (Abstention reason) {
      return traces.stream().map(trace -> Preconditions.abstained(trace.test(), reason)).toList();
    }
    List<Precondition> results = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    int index = 0;
    for (Map.Entry<Trace, Goal> entry : goals.entrySet()) {
      int test = entry.getKey().test();
      try {
        findings.add(analyze(test, entry.getValue(), RecordedCall.decode(recorded.get(index++))));
      } catch (Abstention reason) {
        results.add(Preconditions.abstained(test, reason));
      }
    }
    List<List<Integer>> suspects =
        Narrowing.suspects(findings.stream().map(Finding::candidates).toList());
    List<Precondition.Adjustment> adjustments =
        findings.isEmpty() ? List.of() : adjustments(findings, suspects.get(0));
    for (int i = 0; i < findings.size(); i++) {
      results.add(published(findings.get(i), suspects.get(i), adjustments));
    }
    return results;
  }

  private List<Precondition.Adjustment> adjustments(
      List<Finding> findings, List<Integer> suspects) {
    return Adjustment.search(
            findings.stream().map(Finding::diagnosis).toList(),
            line -> !Collections.disjoint(sites.of(List.of(line)), suspects),
            findings.get(0).witnesses())
        .stream()
        .map(
            found ->
                new Precondition.Adjustment(
                    sites.of(List.of(found.origin())).get(0),
                    "changing `" + found.from() + "` to `" + found.to() + "`",
                    found.witnesses()))
        .toList();
  }

  private Precondition published(
      Finding finding, List<Integer> suspects, List<Precondition.Adjustment> adjustments) {
    String explanation =
        finding.diagnosis().explanation(lines -> !Collections.disjoint(sites.of(lines), suspects));
    List<Precondition.Node> nodes = finding.nodes().stream().map(this::published).toList();
    return new Precondition(finding.test(), null, explanation, suspects, nodes, adjustments);
  }

  private List<List<Object>> record(List<Trace> traces) {
    Set<String> classes =
        traces.stream()
            .flatMap(trace -> Stream.concat(trace.lastStep().stream(), trace.earlier().stream()))
            .flatMap(site -> Stream.ofNullable(evidence.sites().get(site).className()))
            .map(name -> name.replace('.', '/'))
            .collect(Collectors.toCollection(TreeSet::new));
    Instrumenter instrumenter = new Instrumenter(code, subject, classes);
    projectClasses = instrumenter.projectClasses();
    Map<String, byte[]> all = new TreeMap<>(projectClasses);
    all.putAll(instrumenter.testClasses(assertions));
    return replay.runAll(traces.stream().map(Trace::test).toList(), all);
  }

  private Finding analyze(int test, Goal goal, List<RecordedCall> calls) {
    Goal.Result check = goal instanceof Goal.Result result ? result : null;
    int number = check == null ? -1 : assertions.indexOf(check.operands());
    RecordedCall call = failingCall(calls, number);
    Object expected = check == null ? true : expectedBy(check, number, calls);
    Translation translation = new Translation(code, call, goal, terms);
    Problem problem = translation.problem(expected);
    Diagnosis diagnosis = new Diagnosis(problem);
    if (diagnosis.restsOn(translation.observed())) {
      throw new Abstention("the result comes straight from a call that is not translated");
    }
    List<Formula.Node> nodes = diagnosis.nodes();

    Supplier<List<Witness>> witnesses = () -> passing.witnesses(goal, call, problem);
    Narrowing.Candidates candidates =
        new Narrowing.Candidates(
            sites.of(diagnosis.inConflict()),
            sites.of(diagnosis.sufficient(List.of())),
            () -> sites.of(diagnosis.sufficient(witnesses.get())));
    if (candidates.inConflict().isEmpty()) {
      throw new Abstention("the result is an input that no line of the project computed");
    }
    return new Finding(test, diagnosis, nodes, candidates, witnesses);
  }

  private Precondition.Node published(Formula.Node node) {
    return new Precondition.Node(
        node.text(),
        node.children(),
        sites.of(node.origins()),
        node.structural(),
        node.observed(),
        node.needed());
  }

  /**
   * The last call whose result the assertion received; without an assertion, the last that threw.
   */
  private static RecordedCall failingCall(List<RecordedCall> calls, int assertion) {
    if (calls.stream().anyMatch(call -> call.activation == null && !call.complete)) {
      throw new Abstention("the test calls the method more than " + Recorder.MAX_CALLS + " times");
    }
    RecordedCall call =
        calls.stream()
            .filter(each -> each.activation != null)
            .filter(
                each ->
                    assertion < 0 ? each.result().isEmpty() : each.checkedBy.contains(assertion))
            .reduce((earlier, later) -> later)
            .orElseThrow(
                () -> new Abstention("the failing call was not seen when the test ran again"));
    if (!call.complete) {
      throw new Abstention(
          "the call passes the limit of " + Recorder.MAX_EVENTS + " recorded events");
    }
    return call;
  }

  private static Object expectedBy(Goal.Result check, int number, List<RecordedCall> calls) {
    return Stream.concat(
            Stream.ofNullable(check.constant()),
            calls.stream().flatMap(call -> Stream.ofNullable(call.expected.get(number))))
        .findFirst()
        .orElseThrow(
            () -> new Abstention("the expected value was not seen when the test ran again"));
  }
}
