/**
 * Pure functions from evidence to scores: one small file for each technique, and the combined
 * ranking that weighs the clues.
 */
@NullMarked
package io.github.pitestfl.rank;

import org.jspecify.annotations.NullMarked;
