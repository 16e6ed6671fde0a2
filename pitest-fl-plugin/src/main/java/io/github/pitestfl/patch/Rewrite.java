package io.github.pitestfl.patch;

/**
 * Other text for one stretch of a file.
 *
 * @param start offset of its first character
 * @param end offset after its last one
 * @param shared whether it changes a constant that any code in the file may use
 */
record Rewrite(int start, int end, String text, boolean shared) {
  Rewrite(int start, int end, String text) {
    this(start, end, text, false);
  }

  Rewrite asShared() {
    return new Rewrite(start, end, text, true);
  }

  String applyTo(String file) {
    return file.substring(0, start) + text + file.substring(end);
  }
}
