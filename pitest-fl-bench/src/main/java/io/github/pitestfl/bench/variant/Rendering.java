package io.github.pitestfl.bench.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** One depth-first walk over a file: the dice, the text so far and the changes made. */
final class Rendering {
  private final String file;
  private final Random random;
  private final IntPredicate mutates;
  private final StringBuilder text = new StringBuilder();
  private final List<Alteration> alterations = new ArrayList<>();
  private final boolean dry;
  private int copyDepth;

  /**
   * {@code mutates} decides for each candidate node, which it knows by number. A dry walk writes no
   * text.
   */
  Rendering(String file, Random random, IntPredicate mutates, boolean dry) {
    this.dry = dry;
    this.file = file;
    this.random = random;
    this.mutates = mutates;
  }

  boolean mutates(int node) {
    return mutates.test(node);
  }

  int roll(int sides) {
    return random.nextInt(sides);
  }

  <T> T pick(List<T> choices) {
    return choices.get(roll(choices.size()));
  }

  void append(String more) {
    if (!dry) {
      text.append(more);
    }
  }

  int offset() {
    return text.length();
  }

  /** A change in a statement's copy is another change than the same one in the statement. */
  void renderCopy(Piece statement) {
    copyDepth++;
    statement.render(this);
    copyDepth--;
  }

  /** Notes that the text from {@code start} to here comes from that choice at that node. */
  void altered(int node, String choice, String description, int start) {
    String key = file + "#" + node + "'".repeat(copyDepth) + ":" + choice;
    alterations.add(new Alteration(key, description, start, offset()));
  }

  Variant variant(long seed) {
    return new Variant(seed, file, text.toString(), List.copyOf(alterations));
  }
}
