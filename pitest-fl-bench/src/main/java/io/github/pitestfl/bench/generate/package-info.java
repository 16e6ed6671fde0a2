/**
 * The bug generator: searches the variants of a green project for those that fail few of its tests.
 * The chosen ones are written as projects with a known fault.
 */
@NullMarked
package io.github.pitestfl.bench.generate;

import org.jspecify.annotations.NullMarked;
