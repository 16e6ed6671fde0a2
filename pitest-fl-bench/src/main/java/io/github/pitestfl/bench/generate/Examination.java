package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.variant.Variant;
import java.util.List;
import java.util.Map;

/**
 * What compiling and testing a variant showed.
 *
 * @param classes by internal name; empty if it does not compile
 */
record Examination(
    Variant variant, Grade grade, Map<String, byte[]> classes, List<String> failingTests) {}
