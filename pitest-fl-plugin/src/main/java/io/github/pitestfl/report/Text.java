package io.github.pitestfl.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small pieces of wording, and making a user's text safe to show. */
final class Text {
  private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]+,? ");

  private Text() {}

  /** "1 test", "2 tests". */
  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** A clause that starts with a name, such as a test's, keeps its case. */
  static String sentence(String clause) {
    String ended = clause.endsWith(".") ? clause : clause + ".";
    return PLAIN_WORD.matcher(ended).lookingAt()
        ? Character.toUpperCase(ended.charAt(0)) + ended.substring(1)
        : ended;
  }

  static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String firstLine(String text) {
    return text.strip().lines().findFirst().orElse("");
  }

  /** Drops the package from a class name or a test id. */
  static String withoutPackage(String name) {
    int hash = name.indexOf('#');
    return name.substring(name.lastIndexOf('.', hash < 0 ? name.length() : hash) + 1);
  }

  static String shorten(String text, int width) {
    if (text.codePointCount(0, text.length()) <= width) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, width - 3)) + "...";
  }

  /**
   * Spells out, as Java would, the characters that move a terminal's cursor, end the line or
   * reorder it.
   */
  static String visible(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default -> shown.append(isHidden(c) ? escape(c) : Character.toString(c));
              }
            });
    return shown.toString();
  }

  /** For a line of code whose indentation matters. */
  static String visibleButTabs(String line) {
    return Arrays.stream(line.split("\t", -1)).map(Text::visible).collect(Collectors.joining("\t"));
  }

  private static String escape(int c) {
    return "\\u%04x".formatted(c);
  }

  private static boolean isHidden(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }
}
