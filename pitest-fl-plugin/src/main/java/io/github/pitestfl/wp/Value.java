package io.github.pitestfl.wp;

import io.github.pitestfl.wp.logic.Term;

/**
 * A translated expression.
 *
 * @param known what it comes to for the failing input, on the path that is being translated
 */
record Value(Term term, Object known) {}
