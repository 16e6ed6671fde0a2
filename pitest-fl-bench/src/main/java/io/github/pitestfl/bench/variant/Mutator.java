package io.github.pitestfl.bench.variant;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes the variant that a seed stands for. Only {@link Random}, whose algorithm the Java
 * specification fixes, and the order of the files' names decide, so a seed means the same on every
 * machine.
 */
public final class Mutator {
  /** How many changes a variant has on average, unless a probability is given. */
  private static final double USUAL_CHANGES = 2;

  private final NavigableMap<Integer, MutableFile> byFirstNode = new TreeMap<>();
  private final int nodes;
  private final boolean single;
  private final @Nullable Double probability;

  /** Where {@code single} is set, a variant has exactly one change. */
  public Mutator(List<MutableFile> files, boolean single, @Nullable Double probability) {
    int count = 0;
    for (MutableFile file :
        files.stream().sorted(Comparator.comparing(MutableFile::name)).toList()) {
      if (file.nodes() > 0) {
        byFirstNode.put(count, file);
        count += file.nodes();
      }
    }
    this.nodes = count;
    this.single = single;
    this.probability = probability;
  }

  public int nodes() {
    return nodes;
  }

  /** Picks a file, in proportion to its nodes, and walks it. Empty if the walk changes nothing. */
  public Optional<Variant> variant(long seed) {
    return walk(seed, false);
  }

  /** The keys of the seed's changes, for less than its text costs. */
  public List<String> changes(long seed) {
    List<String> keys = new ArrayList<>();
    walk(seed, true)
        .ifPresent(variant -> variant.alterations().forEach(each -> keys.add(each.key())));
    return keys;
  }

  private Optional<Variant> walk(long seed, boolean dry) {
    Random random = new Random(seed);
    int drawn = random.nextInt(nodes);
    Map.Entry<Integer, MutableFile> entry = requireNonNull(byFirstNode.floorEntry(drawn));
    MutableFile file = entry.getValue();
    int only = drawn - entry.getKey();
    double chance = probability == null ? Math.min(0.5, USUAL_CHANGES / file.nodes()) : probability;
    Variant variant =
        file.render(
            seed,
            random,
            single ? node -> node == only : node -> random.nextDouble() < chance,
            dry);
    return variant.text().equals(file.text()) ? Optional.empty() : Optional.of(variant);
  }
}
