/**
 * Decides which experiment comes next and when to stop. It runs them with unmutated controls, so
 * that a cell of the matrix shows what the mutant did and nothing else.
 */
@NullMarked
package io.github.pitestfl.plan;

import org.jspecify.annotations.NullMarked;
