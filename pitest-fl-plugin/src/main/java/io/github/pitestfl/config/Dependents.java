package io.github.pitestfl.config;

import io.github.pitestfl.evidence.Failure;
import java.util.BitSet;
import java.util.Map;
import java.util.function.Function;

/**
 * Which tests depend on what, as observed. Tests are known by their index, and methods as {@code
 * a.B#name}.
 *
 * @param all the tests that ran
 * @param failures of the tests to explain
 * @param tokens the tests that reported each of the workers' tokens about configuration
 * @param executing gives the tests that execute a method
 */
public record Dependents(
    BitSet all,
    Map<Integer, Failure> failures,
    Map<String, BitSet> tokens,
    Function<String, BitSet> executing) {}
