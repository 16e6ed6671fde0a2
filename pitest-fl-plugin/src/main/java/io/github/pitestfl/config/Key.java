package io.github.pitestfl.config;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A key that tests read, or asked for in vain.
 *
 * @param entry its definition in the opened file; for an undefined key, that of the nearest
 *     spelling
 * @param inBundle whether the file is one locale of a resource bundle
 */
record Key(
    ConfigFile file,
    String name,
    @Nullable Entry entry,
    boolean defined,
    boolean inBundle,
    BitSet tests) {
  /** 0 for an undefined key that resembles no other. */
  int line() {
    return entry == null ? 0 : file.sourceLine(entry);
  }
}
