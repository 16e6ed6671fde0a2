package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Mutant;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** MUSE (Moon and Kim): mutants of a faulty line fix tests, and those of a sound one break them. */
final class Muse implements IntToDoubleFunction {
  private final Index index;
  private final int allFixed;
  private final int allBroken;

  Muse(Index index) {
    this.index = index;
    List<Mutant> programs =
        index.evidence().mutants().stream().filter(mutant -> mutant.edit().isProgram()).toList();
    allFixed = programs.stream().mapToInt(mutant -> mutant.tests(Change.FIXED).size()).sum();
    allBroken = programs.stream().mapToInt(mutant -> mutant.tests(Change.BROKE).size()).sum();
  }

  @Override
  public double applyAsDouble(int site) {
    int effective = 0;
    int fixed = 0;
    int broken = 0;
    for (Mutant mutant : index.programsAt(site)) {
      int fixes = mutant.tests(Change.FIXED).size();
      int breaks = mutant.tests(Change.BROKE).size();
      effective += fixes + breaks > 0 ? 1 : 0;
      fixed += fixes;
      broken += breaks;
    }
    return (fixed / (allFixed + 1.0) - broken / (allBroken + 1.0)) / (effective + 1);
  }
}
