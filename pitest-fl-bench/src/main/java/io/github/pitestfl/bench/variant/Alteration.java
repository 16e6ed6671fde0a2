package io.github.pitestfl.bench.variant;

/**
 * One change in a variant.
 *
 * @param key equal in every variant that has this change
 * @param start offset of the new text in the variant
 * @param end offset after the new text; equal to {@code start} where a statement was deleted
 */
public record Alteration(String key, String description, int start, int end) {
  public boolean isDeletion() {
    return start == end;
  }
}
