/**
 * The command line of the bug generator and the benchmarks. Each command lives in the package that
 * does its work.
 */
@NullMarked
package io.github.pitestfl.bench;

import org.jspecify.annotations.NullMarked;
