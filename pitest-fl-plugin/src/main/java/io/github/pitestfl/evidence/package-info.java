/**
 * What a run observed, as immutable values. Every ranking and report is computed from {@link
 * io.github.pitestfl.evidence.Evidence} alone, so nothing here knows PIT or does I/O.
 */
@NullMarked
package io.github.pitestfl.evidence;

import org.jspecify.annotations.NullMarked;
