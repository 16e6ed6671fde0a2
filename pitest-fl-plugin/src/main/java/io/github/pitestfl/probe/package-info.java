/**
 * What instrumented code calls. It lies on the worker's boot class path, so that every class loader
 * and the JDK see the same copy, and no class of the user gains a field or a method.
 */
@NullMarked
package io.github.pitestfl.probe;

import org.jspecify.annotations.NullMarked;
