package io.github.pitestfl.evidence;

import org.jspecify.annotations.Nullable;

/**
 * One frame of a failure's stack.
 *
 * @param site the frame's line, or null outside the ranked code
 */
public record StackFrame(String className, String method, int line, @Nullable Integer site) {}
