/**
 * The corpus of real bugs: its manifest, the peers' ranks and the format of a known fault. It holds
 * coordinates and line numbers only; sources are fetched when a case is written out.
 */
@NullMarked
package io.github.pitestfl.bench.corpus;

import org.jspecify.annotations.NullMarked;
