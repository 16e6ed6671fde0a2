package io.github.pitestfl.mutate;

import io.github.pitestfl.evidence.Edit;
import java.util.List;

/**
 * One change to one method.
 *
 * @param className internal name
 * @param method name and descriptor
 * @param at the index of the instruction that a test must reach for the change to matter
 */
public record Mutation(
    String className, String method, int at, int line, Edit edit, List<Splice> splices) {}
