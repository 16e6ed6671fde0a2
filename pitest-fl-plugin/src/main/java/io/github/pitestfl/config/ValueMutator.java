package io.github.pitestfl.config;

import io.github.pitestfl.evidence.Failure;
import java.util.List;
import java.util.stream.Stream;

/** Proposes other values for a key, the likeliest first. */
@FunctionalInterface
interface ValueMutator {
  Stream<String> values(String value, Hints hints);

  /**
   * What is known beside the value.
   *
   * @param failures of the failing tests that read the key
   * @param enums the constants of each enum that the project declares
   * @param borrowed what sibling locales and the active profiles say for the same key
   */
  record Hints(
      String key, List<Failure> failures, List<List<String>> enums, List<String> borrowed) {}
}
