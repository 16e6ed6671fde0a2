/**
 * Starts worker JVMs and runs tests in them. Whatever a test does to its JVM, the caller gets an
 * outcome for it.
 */
@NullMarked
package io.github.pitestfl.runner;

import org.jspecify.annotations.NullMarked;
