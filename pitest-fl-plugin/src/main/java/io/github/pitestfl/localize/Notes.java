package io.github.pitestfl.localize;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.observe.Observation;
import io.github.pitestfl.protocol.Thrown;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/** What the user should know about the limits of one run, and about the tests themselves. */
final class Notes {
  private static final int MOST_NAMES = 5;

  private Notes() {}

  static List<String> of(Evidence evidence, Observation observation, Edits edits, Sources sources) {
    List<String> notes = new ArrayList<>(evidence.notes());
    int failing = observation.baseline().failing().size();
    if (failing > evidence.traces().size()) {
      notes.add(
          "This explains "
              + evidence.traces().size()
              + " of the "
              + failing
              + " failing tests; fl.tests chooses others.");
    }
    evidence
        .explainedTests()
        .forEach(
            test -> aboutTest(evidence, test, observation, edits, sources).ifPresent(notes::add));
    notes.addAll(aboutSlowedTests(observation.baseline()));
    Set<String> leftOut = observation.lines().leftOut();
    if (!leftOut.isEmpty()) {
      notes.add(
          "The failing tests also run code that targetClasses, excludedClasses or excludedMethods leave out, in "
              + leftOut.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
              + (leftOut.size() > MOST_NAMES
                  ? " and " + (leftOut.size() - MOST_NAMES) + " more classes."
                  : "."));
    }
    notes.addAll(observation.program().problems());
    return notes;
  }

  static List<String> aboutSlowedTests(Baseline baseline) {
    return baseline.slowed().stream()
        .map(
            test ->
                test
                    + " is left out: it ran over its own timeout while observed, and passed when not.")
        .toList();
  }

  private static Optional<String> aboutTest(
      Evidence evidence, int index, Observation observation, Edits edits, Sources sources) {
    TestCase test = evidence.tests().get(index);
    Classes classes = observation.program().classes();
    Thrown thrown = observation.baseline().test(index).thrown();
    String problem = null;
    if (test.unsteady() == TestCase.Unsteady.FLAKY) {
      problem =
          "is flaky: it both passed and failed with no mutant, so no mutant is credited with fixing it.";
    } else if (test.unsteady() == TestCase.Unsteady.ORDER_DEPENDENT) {
      problem =
          "passes when run alone, so it is order-dependent or flaky; no mutant is credited with fixing it.";
    } else if (thrown != null && thrown.message.matches("the test (blocked|did not end)")) {
      problem = "never ends, or needs more time than fl.testTimeout allows.";
    } else if (evidence.sites().stream()
        .noneMatch(site -> Collections.binarySearch(site.tests(), index) >= 0)) {
      problem =
          "fails before it reaches any ranked project code, so the test itself may be at fault.";
    } else if (thrown != null
        && Failures.framesInTests(classes, thrown).stream()
            .anyMatch(frame -> isEdited(frame, classes, edits, sources))) {
      problem = "was just edited, so the test itself may be at fault.";
    }
    return Optional.ofNullable(problem).map(text -> test.id() + " " + text);
  }

  /** Whether any line of the frame's method was. */
  private static boolean isEdited(StackFrame frame, Classes classes, Edits edits, Sources sources) {
    ClassNode type = classes.tree(frame.className().replace('.', '/'));
    String file = sources.fileOf(type);
    return type.methods.stream()
        .filter(method -> method.name.equals(frame.method()))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .anyMatch(each -> each instanceof LineNumberNode number && edits.touch(file, number.line));
  }
}
