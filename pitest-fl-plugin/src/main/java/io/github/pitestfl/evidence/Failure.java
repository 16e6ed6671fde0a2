package io.github.pitestfl.evidence;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a test failed.
 *
 * @param type class name of the exception
 * @param stack from the throw outwards, down to the test; a cause's frames precede its wrapper's
 * @param expected what the assertion wanted, as text, where it says so
 * @param actual what the assertion got, as text, where it says so
 * @param expectedException class name of the exception that the test wanted and did not get
 */
public record Failure(
    String type,
    String message,
    List<StackFrame> stack,
    @Nullable String expected,
    @Nullable String actual,
    @Nullable String expectedException) {
  private static final Pattern TIMEOUT =
      Pattern.compile(
          "^\\S*Timed?[Oo]utException |execution (exceeded timeout of|timed out after) \\d");

  /** As the test frameworks report one. A failed assertion about some timeout's value is none. */
  public static boolean isTimeout(String type, String message) {
    return TIMEOUT.matcher(type + " " + message).find();
  }
}
