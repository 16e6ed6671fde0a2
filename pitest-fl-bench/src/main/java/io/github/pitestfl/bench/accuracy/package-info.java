/**
 * Measures how high the localizer ranks known faults. Runs are saved, so that ranking and fitting
 * can be repeated without running a test.
 */
@NullMarked
package io.github.pitestfl.bench.accuracy;

import org.jspecify.annotations.NullMarked;
