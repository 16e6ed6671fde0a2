package io.github.pitestfl.mutate;

import io.github.pitestfl.evidence.Edit;
import java.util.List;
import java.util.stream.Stream;

/**
 * One change to one method.
 *
 * @param className internal name
 * @param method name and descriptor
 * @param at the index of the instruction that a test must reach for the change to matter
 * @param elsewhere the same change at the other uses of an inlined constant
 */
public record Mutation(
    String className,
    String method,
    int at,
    int line,
    Edit edit,
    List<Splice> splices,
    List<Mutation> elsewhere) {

  Mutation(String className, String method, int at, int line, Edit edit, List<Splice> splices) {
    this(className, method, at, line, edit, splices, List.of());
  }

  /** All of the changes at once. */
  public static Mutation together(List<Mutation> parts) {
    Mutation first = parts.get(0);
    return new Mutation(
        first.className,
        first.method,
        first.at,
        first.line,
        first.edit,
        first.splices,
        parts.subList(1, parts.size()));
  }

  /** One for each place that changes. */
  public Stream<Mutation> parts() {
    return Stream.concat(Stream.of(this), elsewhere.stream());
  }
}
