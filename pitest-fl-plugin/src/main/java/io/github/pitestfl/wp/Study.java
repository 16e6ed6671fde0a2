package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Diagnosis;
import io.github.pitestfl.wp.logic.Evaluation;
import io.github.pitestfl.wp.logic.Formula;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Problem;
import io.github.pitestfl.wp.logic.Terms;
import io.github.pitestfl.wp.logic.Witness;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records and analyses the failing tests that check one method. */
final class Study {
  static final int MAX_PASSING_TESTS = 100;
  private static final int MAX_WITNESSES = 300;
  private static final long SLOW_MICROS = 1_000_000;

  private record Finding(
      int test, Diagnosis diagnosis, List<Formula.Node> nodes, Narrowing.Candidates candidates) {}

  private final Evidence evidence;
  private final ProjectCode code;
  private final Replay replay;
  private final Goal.Subject subject;
  private final Map<Trace, Goal> goals;
  private final List<Goal.Operands> assertions;
  private final SiteFinder sites;
  private final Terms terms = new Terms();
  private Map<String, byte[]> projectClasses = Map.of();
  private @Nullable List<RecordedCall> passingCalls;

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
    for (int i = 0; i < findings.size(); i++) {
      results.add(published(findings.get(i), suspects.get(i)));
    }
    return results;
  }

  private Precondition published(Finding finding, List<Integer> suspects) {
    String explanation =
        finding.diagnosis().explanation(lines -> !Collections.disjoint(sites.of(lines), suspects));
    List<Precondition.Node> nodes = finding.nodes().stream().map(this::published).toList();
    return new Precondition(finding.test(), null, explanation, suspects, nodes);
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
    Set<Origin> inConflict = diagnosis.inConflict();
    inConflict.forEach(line -> sites.addIfConstant(line, translation.constants));
    Narrowing.Candidates candidates =
        new Narrowing.Candidates(
            sites.of(inConflict),
            sites.of(diagnosis.sufficient(List.of())),
            () ->
                sites.of(
                    diagnosis.sufficient(
                        check == null ? List.of() : witnesses(check, call, problem))));
    if (candidates.inConflict().isEmpty()) {
      throw new Abstention("the result is an input that no line of the project computed");
    }
    return new Finding(test, diagnosis, nodes, candidates);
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

  /** The calls of passing tests for which the failing call's formula gives the right answer. */
  private List<Witness> witnesses(Goal.Result check, RecordedCall failing, Problem problem) {
    Object rejected = failing.result().orElseThrow();
    boolean isBoolean = rejected instanceof Boolean;
    if (!isBoolean && check.relation() != Op.EQUAL) {
      return List.of();
    }
    List<Witness> witnesses = new ArrayList<>();
    for (RecordedCall call : passingCalls()) {
      Object result = call.result().orElseThrow();
      Map<String, Object> inputs = new HashMap<>(call.inputs);
      inputs.put(Translation.EXPECTED, result);
      Evaluation input = new Evaluation(inputs);
      boolean same = result.equals(rejected);
      if (call.isOfSameMethod(failing) && input.of(problem.root()).equals(!isBoolean || !same)) {
        witnesses.add(new Witness(input, same));
      }
    }
    return witnesses;
  }

  /** Recorded once, and only if there are too many suspects. */
  private List<RecordedCall> passingCalls() {
    if (passingCalls == null) {
      List<Integer> tests = passingTests();
      passingCalls =
          tests.isEmpty()
              ? List.of()
              : replay.runAll(tests, projectClasses).stream()
                  .flatMap(drained -> RecordedCall.decode(drained).stream())
                  .filter(call -> call.result().isPresent())
                  .limit(MAX_WITNESSES)
                  .toList();
    }
    return passingCalls;
  }

  /** Those that call the subject, the ones that share most lines with the failing calls first. */
  private List<Integer> passingTests() {
    Map<Integer, Integer> shared = new HashMap<>();
    goals.keySet().stream()
        .flatMap(trace -> trace.lastStep().stream())
        .flatMap(site -> evidence.sites().get(site).tests().stream())
        .forEach(test -> shared.merge(test, 1, Integer::sum));
    return evidence.sites().stream()
        .filter(subject::holds)
        .flatMap(site -> site.tests().stream())
        .distinct()
        .filter(test -> isUsable(evidence.tests().get(test)))
        .sorted(
            Comparator.<Integer>comparingInt(test -> -shared.getOrDefault(test, 0))
                .thenComparing(Comparator.naturalOrder()))
        .limit(MAX_PASSING_TESTS)
        .sorted()
        .toList();
  }

  private static boolean isUsable(TestCase test) {
    return test.verdict() == Verdict.PASSED
        && test.unsteady() == null
        && test.micros() < SLOW_MICROS;
  }
}
