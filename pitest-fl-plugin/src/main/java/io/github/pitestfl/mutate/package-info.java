/**
 * Code mutants: each mutator describes a change once, as an edit and the bytecode that does the
 * same. {@link io.github.pitestfl.mutate.Schemata} weaves many into one class, behind a switch.
 */
@NullMarked
package io.github.pitestfl.mutate;

import org.jspecify.annotations.NullMarked;
