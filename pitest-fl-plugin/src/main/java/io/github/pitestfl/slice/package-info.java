/**
 * The backward dynamic slice of a failure. Workers record only the order of blocks; replaying that
 * order over the bytecode recovers which value came from where.
 */
@NullMarked
package io.github.pitestfl.slice;

import org.jspecify.annotations.NullMarked;
