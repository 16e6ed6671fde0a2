package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Look-ups into the evidence that every technique needs. */
final class Index {
  private final Evidence evidence;
  private final Passing passing;
  private final int allPassing;
  private final List<List<Mutant>> mutantsBySite = new ArrayList<>();
  private final List<List<Fixer>> fixersBySite = new ArrayList<>();

  Index(Evidence evidence) {
    this.evidence = evidence;
    passing = new Passing(evidence.tests());
    allPassing = passing.inSuite();
    for (int site = 0; site < evidence.sites().size(); site++) {
      mutantsBySite.add(new ArrayList<>());
      fixersBySite.add(new ArrayList<>());
    }
    for (int id = 0; id < evidence.mutants().size(); id++) {
      add(id, evidence.mutants().get(id));
    }
  }

  private void add(int id, Mutant mutant) {
    mutantsBySite.get(mutant.site()).add(mutant);
    List<Integer> fixes = mutant.tests(Change.FIXED);
    if (!fixes.isEmpty() && mutant.edit().isProgram()) {
      int broken = mutant.tests(Change.BROKE).size();
      int tried = broken + passing.among(mutant.unchanged());
      int reaching = passing.amongAscending(evidence.testsReaching(mutant));
      fixersBySite.get(mutant.site()).add(new Fixer(id, mutant, fixes, broken, tried, reaching));
    }
  }

  Evidence evidence() {
    return evidence;
  }

  Site site(int site) {
    return evidence.sites().get(site);
  }

  List<Mutant> mutantsAt(int site) {
    return mutantsBySite.get(site);
  }

  /** The mutants that the textbook techniques know: those that are programs. */
  List<Mutant> programsAt(int site) {
    return mutantsAt(site).stream().filter(mutant -> mutant.edit().isProgram()).toList();
  }

  List<Fixer> fixersAt(int site) {
    return fixersBySite.get(site);
  }

  boolean isSteady(int test) {
    return evidence.tests().get(test).isSteady();
  }

  boolean executes(int test, int site) {
    return Collections.binarySearch(site(site).tests(), test) >= 0;
  }

  /** Failing tests other than the given ones count on neither side. */
  Spectrum spectrum(int site, List<Integer> failingTests) {
    int failing = (int) failingTests.stream().filter(test -> executes(test, site)).count();
    return new Spectrum(
        failing, passing.amongAscending(site(site).tests()), failingTests.size(), allPassing);
  }
}
