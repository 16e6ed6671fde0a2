package io.github.pitestfl.config;

/**
 * One definition of a key.
 *
 * @param value as a program reads it, with escapes resolved
 * @param document which of the file's documents holds it, from 0
 * @param name where the key, or its last part, is written; empty if it cannot be renamed there
 * @param literal where the value is written
 * @param whole what to delete in order to remove the key; empty if nothing would do that
 */
record Entry(String key, String value, int document, Span name, Span literal, Span whole) {
  /** A definition that stands in no file. */
  static Entry named(String key, String value) {
    return new Entry(key, value, 0, Span.NONE, Span.NONE, Span.NONE);
  }
}
