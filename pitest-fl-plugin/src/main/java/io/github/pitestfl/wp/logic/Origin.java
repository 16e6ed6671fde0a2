package io.github.pitestfl.wp.logic;

/**
 * The source line that a term came from.
 *
 * @param statementLine where its statement starts; a compiler may put all of its code there
 */
public record Origin(String file, int line, int statementLine) {}
