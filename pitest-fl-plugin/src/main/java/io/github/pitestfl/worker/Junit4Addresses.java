package io.github.pitestfl.worker;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.runner.Description;
import org.junit.runner.Runner;

/**
 * Tells one runner's tests apart. JUnit 4 knows them by name alone, and a name made from parameters
 * may be shared, or hold an identity hash that differs in the next run.
 */
final class Junit4Addresses {
  private static final Pattern PARAMETERS = Pattern.compile("(?s)\\[.*]");
  private static final String NAMESAKE = "\0";

  private final Map<String, String> keys = new HashMap<>();
  private final Map<String, String> ids = new HashMap<>();
  private final Map<String, Integer> invocations = new HashMap<>();

  /** Before any filter is applied to the runner. */
  Junit4Addresses(Runner whole) {
    number(whole.getDescription());
  }

  private void number(Description node) {
    if (node.isTest() && node.getDisplayName().indexOf('[') >= 0) {
      String method = PARAMETERS.matcher(node.getDisplayName()).replaceFirst("");
      keys.computeIfAbsent(
          node.getDisplayName(), name -> method + invocations.merge(method, 1, Integer::sum));
    }
    node.getChildren().forEach(this::number);
  }

  /** Shared by tests of the same name, which a filter can only keep or drop together. */
  String keyOf(Description test) {
    return keys.getOrDefault(test.getDisplayName(), test.getDisplayName());
  }

  /** Remembered, since JUnit finds each part with a regular expression. */
  String idOf(Description test) {
    return ids.computeIfAbsent(
        test.getDisplayName(),
        name -> test.getClassName() + "#" + requireNonNullElse(test.getMethodName(), "test"));
  }

  static String keyOf(String address) {
    int end = address.indexOf(NAMESAKE);
    return end < 0 ? address : address.substring(0, end);
  }

  /**
   * @param started how many tests with each key have started in this run
   */
  String addressOf(Description test, Map<String, Integer> started) {
    int nth = started.merge(keyOf(test), 1, Integer::sum);
    return nth == 1 ? keyOf(test) : keyOf(test) + NAMESAKE + nth;
  }
}
