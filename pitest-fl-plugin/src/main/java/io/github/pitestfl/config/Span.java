package io.github.pitestfl.config;

/** A range of characters in a file's text, without {@code end}. */
record Span(int start, int end) {
  static final Span NONE = new Span(0, 0);

  boolean isEmpty() {
    return start == end;
  }

  String of(String text) {
    return text.substring(start, end);
  }

  String replaceIn(String text, String replacement) {
    return text.substring(0, start) + replacement + text.substring(end);
  }
}
