/**
 * Weakest preconditions over a small language of assignments and branches, and the two labelling
 * passes that find the subformulas in conflict. It knows nothing of Java syntax and does no I/O.
 */
@NullMarked
package io.github.pitestfl.wp.logic;

import org.jspecify.annotations.NullMarked;
