/**
 * Reads the project's class files, and adds probes and step counts to them. Only method bodies
 * change, so reflection and serialization see the classes as they were compiled.
 */
@NullMarked
package io.github.pitestfl.instrument;

import org.jspecify.annotations.NullMarked;
