package io.github.pitestfl.slice;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Value;

/**
 * A value of the replay.
 *
 * @param step that made it; null where that was before the trace began
 */
record Datum(int size, @Nullable Step step, Thing thing) implements Value {
  static Datum unknown(int size) {
    return new Datum(size, null, new Thing());
  }

  @Override
  public int getSize() {
    return size;
  }
}
