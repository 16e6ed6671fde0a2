package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.BitSet;
import java.util.Collection;

/** The blocks that something ran, in ascending order, and the tokens that it read. */
public final class Coverage implements Serializable {
  private static final long serialVersionUID = 1;

  public final int[] blocks;
  public final String[] tokens;

  public Coverage(BitSet blocks, Collection<String> tokens) {
    this.blocks = blocks.stream().toArray();
    this.tokens = tokens.toArray(new String[0]);
  }
}
