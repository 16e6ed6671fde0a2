package io.github.pitestfl.mutate;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.StackFrame;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the failures tell the mutators.
 *
 * @param mismatches the values that assertions got and wanted
 * @param expectedExceptions internal names of the exceptions that tests wanted and did not get
 * @param escapes the exceptions that came out of the project, by {@code internal/ClassName:line}
 */
public record Symptoms(
    List<Mismatch> mismatches, Set<String> expectedExceptions, Map<String, String> escapes) {

  /** Both as the assertion printed them. */
  public record Mismatch(String actual, String expected) {}

  public static Symptoms of(List<Failure> failures) {
    Set<Mismatch> mismatches = new LinkedHashSet<>();
    Set<String> wanted = new LinkedHashSet<>();
    Map<String, String> escapes = new HashMap<>();
    for (Failure failure : failures) {
      if (failure.actual() != null && failure.expected() != null) {
        mismatches.add(new Mismatch(failure.actual(), failure.expected()));
      }
      if (failure.expectedException() != null) {
        wanted.add(failure.expectedException().replace('.', '/'));
      }
      for (StackFrame frame : failure.stack()) {
        escapes.put(
            frame.className().replace('.', '/') + ":" + frame.line(),
            failure.type().replace('.', '/'));
      }
    }
    return new Symptoms(mismatches.stream().limit(3).toList(), wanted, escapes);
  }
}
