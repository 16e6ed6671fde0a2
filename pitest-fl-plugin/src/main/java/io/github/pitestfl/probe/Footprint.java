package io.github.pitestfl.probe;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** The blocks that a stretch of execution ran, and the tokens that it read. */
public final class Footprint {
  public final BitSet blocks = new BitSet();
  public final Set<String> tokens = new HashSet<>();

  public void add(Footprint other) {
    blocks.or(other.blocks);
    tokens.addAll(other.tokens);
  }
}
