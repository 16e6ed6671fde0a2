/**
 * Describes a Maven module as {@code mvn test} sees it: the same tests, class path and JVM. It is
 * the only code that knows Maven, and serves both PIT's goal and our own.
 */
@NullMarked
package io.github.pitestfl.maven;

import org.jspecify.annotations.NullMarked;
