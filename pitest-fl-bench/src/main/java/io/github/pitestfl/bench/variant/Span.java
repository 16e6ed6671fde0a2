package io.github.pitestfl.bench.variant;

/** The characters of a file from {@code start} up to, and not including, {@code end}. */
record Span(int start, int end) {}
