/**
 * Writes synthetic red projects in pairs that differ tenfold in one dimension. They show how time
 * and memory grow, and say nothing of accuracy.
 */
@NullMarked
package io.github.pitestfl.bench.scale;

import org.jspecify.annotations.NullMarked;
