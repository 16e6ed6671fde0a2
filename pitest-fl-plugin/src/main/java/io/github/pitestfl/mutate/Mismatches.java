package io.github.pitestfl.mutate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the difference between what an assertion got and what it wanted. */
public final class Mismatches {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}(\\.\\d{1,19})?");

  private Mismatches() {}

  public static Optional<BigDecimal> number(String text) {
    return NUMBER.matcher(text).matches() ? Optional.of(new BigDecimal(text)) : Optional.empty();
  }

  /** What a constant would have to be, if it is the part of the actual value that differs. */
  static List<String> corrections(String constant, Symptoms.Mismatch mismatch) {
    String actual = mismatch.actual();
    String expected = mismatch.expected();
    List<String> corrections = new ArrayList<>();
    for (int at = constant.isEmpty() ? -1 : actual.indexOf(constant);
        at >= 0;
        at = actual.indexOf(constant, at + 1)) {
      String before = actual.substring(0, at);
      String after = actual.substring(at + constant.length());
      if (expected.startsWith(before) && expected.substring(at).endsWith(after)) {
        corrections.add(expected.substring(at, expected.length() - after.length()));
      }
    }
    if (corrections.isEmpty() && !constant.isEmpty()) {
      // It may be a format, or may be used more than once: carry the first difference over.
      int start = 0;
      while (start < Math.min(actual.length(), expected.length())
          && actual.charAt(start) == expected.charAt(start)) {
        start++;
      }
      if (start < Math.min(actual.length(), expected.length())
          && constant.indexOf(actual.charAt(start)) >= 0) {
        corrections.add(constant.replace(actual.charAt(start), expected.charAt(start)));
      }
    }
    return corrections.stream().distinct().limit(2).toList();
  }
}
