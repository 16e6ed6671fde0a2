package io.github.pitestfl.bench.variant;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One source file with some changes.
 *
 * @param seed reproduces it, given the same sources and settings
 * @param file relative to the project, with {@code /}
 */
public record Variant(long seed, String file, String text, List<Alteration> alterations) {

  public String hash() {
    return DigestUtils.sha256Hex(file + "\n" + text).substring(0, 20);
  }

  /** Its distinct changes; a swap alters two places and is one change. */
  public Set<String> keys() {
    return alterations.stream().map(Alteration::key).collect(toSet());
  }

  /** The line of the variant that holds the offset, from 1. */
  public int lineAt(int offset) {
    return (int) (text.substring(0, offset) + "x").lines().count();
  }
}
