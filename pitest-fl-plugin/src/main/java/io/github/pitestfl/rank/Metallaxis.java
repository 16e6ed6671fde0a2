package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import java.util.function.IntToDoubleFunction;

/** Metallaxis (Papadakis and Le Traon): Ochiai for each mutant, and a line takes its best. */
final class Metallaxis implements IntToDoubleFunction {
  private final Index index;

  Metallaxis(Index index) {
    this.index = index;
  }

  @Override
  public double applyAsDouble(int site) {
    return index.programsAt(site).stream().mapToDouble(this::score).max().orElse(0);
  }

  private double score(Mutant mutant) {
    int broken = mutant.tests(Change.BROKE).size();
    int changed = mutant.changed().size() - broken - mutant.tests(Change.ABORTED).size();
    return new Spectrum(changed, broken, index.evidence().traces().size(), 0).ochiai();
  }
}
