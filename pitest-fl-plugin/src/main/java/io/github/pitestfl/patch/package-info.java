/**
 * Turns a fixing mutant into an edit of the Java source, compiles that edit and runs the tests on
 * it. Everything happens in memory: the user's files are only read.
 */
@NullMarked
package io.github.pitestfl.patch;

import org.jspecify.annotations.NullMarked;
