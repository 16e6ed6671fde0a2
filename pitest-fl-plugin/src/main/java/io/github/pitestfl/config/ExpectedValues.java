package io.github.pitestfl.config;

import io.github.pitestfl.config.ValueMutator.Hints;
import io.github.pitestfl.evidence.Failure;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Works back from what a failed assertion wanted to the value that would have given it. */
final class ExpectedValues {
  private static final int MAX_LENGTH = 500;
  private static final int MAX_FAILURES = 3;

  /** How much text around a difference is used to find its place in the value. */
  private static final int MAX_CONTEXT = 8;

  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\d.])(?:(?<!\\w)-)?\\d+(?:\\.\\d+)?");

  /** A whole result in place of a template would fit one test and no other use. */
  private static final Pattern TEMPLATE = Pattern.compile("\\{|%[sd]");

  private static final Pattern URL_HOST = Pattern.compile("[\\w:]+://(?:[^/@]*@)?([\\w.-]+)");

  private ExpectedValues() {}

  static Stream<String> of(String value, Hints hints) {
    return hints.failures().stream()
        .flatMap(failure -> comparison(failure).stream())
        .distinct()
        .limit(MAX_FAILURES)
        .flatMap(comparison -> comparison.values(value));
  }

  /** Whether the value is in plain sight in the failure, and was not expected there. */
  static boolean shows(Failure failure, String value) {
    String text = failure.actual() == null ? failure.message() : failure.actual();
    // A failed connection names the host, and seldom the whole URL.
    Matcher url = URL_HOST.matcher(value);
    String bare = failure.actual() == null && url.lookingAt() ? url.group(1) : value.strip();
    return !bare.isEmpty()
        && !bare.matches("true|false")
        && count(text, bare) > count(failure.expected() == null ? "" : failure.expected(), bare);
  }

  private static long count(String text, String word) {
    return Pattern.compile("(?<![\\p{L}\\d])" + Pattern.quote(word) + "(?![\\p{L}\\d])")
        .matcher(text)
        .results()
        .count();
  }

  private static List<Comparison> comparison(Failure failure) {
    String expected = failure.expected();
    String actual = failure.actual();
    return expected == null
            || actual == null
            || expected.equals(actual)
            || expected.length() > MAX_LENGTH
        ? List.of()
        : List.of(new Comparison(expected, actual));
  }

  private record Comparison(String expected, String actual) {
    Stream<String> values(String value) {
      boolean numeric = Numbers.parse(value).isPresent();
      boolean sameKind =
          value.isEmpty()
              || (numeric == Numbers.parse(expected).isPresent()
                  && isBoolean(value) == isBoolean(expected));
      return Stream.of(
              inPlaceOf(value),
              numeric
                  ? solved(value)
                  : Stream.concat(withOtherSeparator(value), carriedOver(value)),
              sameKind && !TEMPLATE.matcher(value).find()
                  ? Stream.of(expected)
                  : Stream.<String>of())
          .flatMap(values -> values);
    }

    /** The result holds the value: take what the expected text has in that place. */
    private Stream<String> inPlaceOf(String value) {
      return IntStream.rangeClosed(0, value.isEmpty() ? -1 : actual.length() - value.length())
          .filter(at -> actual.startsWith(value, at))
          .limit(3)
          .boxed()
          .flatMap(
              at -> {
                String before = actual.substring(0, at);
                String after = actual.substring(at + value.length());
                if (!expected.startsWith(before)) {
                  return Stream.of();
                }
                String rest = expected.substring(at);
                if (rest.endsWith(after)) {
                  return Stream.of(rest.substring(0, rest.length() - after.length()));
                }
                // A separator stands several times, and the text between is the same.
                String between = StringUtils.substringBefore(after, value);
                int end = after.contains(value) ? rest.indexOf(between) : -1;
                return end > 0 ? Stream.of(rest.substring(0, end)) : Stream.of();
              });
    }

    /** The value is a template of the result: make the same correction in it. */
    private Stream<String> carriedOver(String value) {
      int start = StringUtils.indexOfDifference(expected, actual);
      int tail =
          StringUtils.getCommonPrefix(
                  StringUtils.reverse(expected.substring(start)),
                  StringUtils.reverse(actual.substring(start)))
              .length();
      int end = actual.length() - tail;
      String right = expected.substring(start, expected.length() - tail);
      for (int context = 2 * MAX_CONTEXT; context >= 0; context--) {
        for (int left = Math.min(start, context); left >= 0 && context - left <= tail; left--) {
          String wrong = actual.substring(start - left, end + context - left);
          int at = wrong.isEmpty() ? -1 : value.indexOf(wrong);
          if (at >= 0 && (end > start || context > 1)) {
            return Stream.of(new Span(at + left, at + left + end - start).replaceIn(value, right));
          }
        }
      }
      // An addition beside an argument of the template has no context to be found by.
      boolean added = end == start && (start == 0 || tail == 0);
      return added ? Stream.of(tail == 0 ? value + right : right + value) : Stream.of();
    }

    /** The result differs in one character wherever it stands, and the value has that character. */
    private Stream<String> withOtherSeparator(String value) {
      int at = StringUtils.indexOfDifference(expected, actual);
      return expected.length() == actual.length()
              && actual.replace(actual.charAt(at), expected.charAt(at)).equals(expected)
          ? Stream.of(value.replace(actual.charAt(at), expected.charAt(at)))
          : Stream.of();
    }

    /** From the first number in which the two texts differ. */
    private Stream<String> solved(String value) {
      List<String> wanted = NUMBER.matcher(expected).results().map(MatchResult::group).toList();
      List<String> got = NUMBER.matcher(actual).results().map(MatchResult::group).toList();
      return IntStream.range(0, Math.min(wanted.size(), got.size()))
          .filter(i -> !wanted.get(i).equals(got.get(i)))
          .limit(1)
          .boxed()
          .flatMap(
              i ->
                  Numbers.solved(value, new BigDecimal(wanted.get(i)), new BigDecimal(got.get(i))));
    }

    private static boolean isBoolean(String text) {
      return text.matches("(?i)true|false");
    }
  }
}
