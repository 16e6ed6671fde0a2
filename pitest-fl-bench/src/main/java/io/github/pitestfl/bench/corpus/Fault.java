package io.github.pitestfl.bench.corpus;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The ground truth of a buggy project: its {@code fault.json}.
 *
 * @param subject the library; fitting leaves one out at a time
 * @param file relative to the project, with {@code /}
 * @param omission whether the fix only adds code, so that the faulty lines are those around the gap
 * @param faultyMethods each as {@code Class#name(descriptor)}
 * @param failingTests each as {@code Class#method}, once for a parameterized test
 * @param fixed whether the project was written without the bug
 */
public record Fault(
    String id,
    String subject,
    String file,
    boolean omission,
    List<Integer> faultyLines,
    List<String> faultyMethods,
    List<String> failingTests,
    boolean fixed) {

  public static final String FILE_NAME = "fault.json";

  public static Fault read(Path folder) throws IOException {
    Path file = folder.resolve(FILE_NAME);
    Fault fault = Json.read(file, Fault.class);
    if (Stream.of(
            fault.id,
            fault.subject,
            fault.file,
            fault.faultyLines,
            fault.faultyMethods,
            fault.failingTests)
        .anyMatch(Objects::isNull)) {
      throw new Refusal(
          file + " needs id, subject, file, faultyLines, faultyMethods and failingTests");
    }
    return fault;
  }

  /** The name by which {@link #failingTests} knows a test or one of its invocations. */
  public static String testMethod(String testId) {
    return testId.replaceFirst("\\[.*", "");
  }

  public boolean isAt(String otherFile, int line) {
    return file.equals(otherFile) && faultyLines.contains(line);
  }
}
