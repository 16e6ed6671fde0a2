/**
 * Turns a seed into a changed source file, by Terada's three mutations of the syntax tree, and
 * compiles it in memory. All text that a mutation does not touch stays as it was.
 */
@NullMarked
package io.github.pitestfl.bench.variant;

import org.jspecify.annotations.NullMarked;
