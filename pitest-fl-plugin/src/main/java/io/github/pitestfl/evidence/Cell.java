package io.github.pitestfl.evidence;

import org.jspecify.annotations.Nullable;

/**
 * A test that ends differently on a mutant.
 *
 * @param how the exception and message, or the way in which the test ran away; null for a pass
 */
public record Cell(int test, Verdict verdict, Change change, @Nullable String how) {}
