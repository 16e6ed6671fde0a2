/**
 * Runs real Maven on a project, with PIT and the plugin where asked, and measures the process tree.
 * The project's own pom is never changed.
 */
@NullMarked
package io.github.pitestfl.bench.maven;

import org.jspecify.annotations.NullMarked;
