package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.maven.Usage;
import org.jspecify.annotations.Nullable;

/**
 * One run of a contender.
 *
 * @param work null if it ran no mutants, or was stopped at the cap
 */
record Measurement(Usage usage, @Nullable Work work) {}
