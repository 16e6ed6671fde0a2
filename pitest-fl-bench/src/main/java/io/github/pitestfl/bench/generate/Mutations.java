package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.variant.Mutator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that, with a seed, decide what a variant is. */
final class Mutations {
  @Option(
      names = "--target",
      split = ",",
      paramLabel = "CLASS[#METHOD]",
      description = "Mutate only these top-level classes or methods; * is a wildcard.")
  List<String> targets = new ArrayList<>();

  @Option(
      names = "--probability",
      paramLabel = "P",
      description =
          "Of a change at each candidate node (default: such that a variant has two on average).")
  @Nullable Double probability;

  @Option(names = "--single", description = "Make exactly one change a variant.")
  boolean single;

  void check() {
    if (probability != null && (single || !(probability > 0 && probability <= 1))) {
      throw new Refusal(
          "--probability must be above 0 and at most 1, and does not go with --single");
    }
  }

  Mutator mutator(Original original, Consumer<String> warn) throws IOException {
    Mutator mutator =
        new Mutator(original.mutableFiles(new Targets(targets), warn), single, probability);
    if (mutator.nodes() == 0) {
      throw new Refusal(
          "nothing to mutate in "
              + (targets.isEmpty() ? "the project" : targets + "; check --target"));
    }
    return mutator;
  }

  /** As they have to be repeated for a replay. */
  String arguments() {
    return (targets.isEmpty() ? "" : " --target " + String.join(",", targets))
        + (probability == null ? "" : " --probability " + probability)
        + (single ? " --single" : "");
  }
}
