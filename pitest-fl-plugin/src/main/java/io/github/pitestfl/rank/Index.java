package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Look-ups into the evidence that every technique needs. */
final class Index {
  private final Evidence evidence;
  private final List<List<Integer>> mutantsBySite = new ArrayList<>();
  private final int[] passingBySite;
  private final int passing;

  Index(Evidence evidence) {
    this.evidence = evidence;
    evidence.sites().forEach(site -> mutantsBySite.add(new ArrayList<>()));
    for (int mutant = 0; mutant < evidence.mutants().size(); mutant++) {
      mutantsBySite.get(evidence.mutants().get(mutant).site()).add(mutant);
    }
    IdentityHashMap<List<Integer>, Integer> counted = new IdentityHashMap<>();
    passingBySite =
        evidence.sites().stream()
            .mapToInt(site -> counted.computeIfAbsent(site.tests(), this::countPassing))
            .toArray();
    passing = countPassing(IntStream.range(0, evidence.tests().size()).boxed().toList());
  }

  Evidence evidence() {
    return evidence;
  }

  Site site(int site) {
    return evidence.sites().get(site);
  }

  List<Integer> mutantIdsAt(int site) {
    return mutantsBySite.get(site);
  }

  List<Mutant> mutantsAt(int site) {
    return mutantIdsAt(site).stream().map(evidence.mutants()::get).toList();
  }

  /** The mutants that the textbook techniques know: those that are programs. */
  List<Mutant> programsAt(int site) {
    return mutantsAt(site).stream().filter(mutant -> mutant.edit().isProgram()).toList();
  }

  boolean executes(int test, int site) {
    return Collections.binarySearch(site(site).tests(), test) >= 0;
  }

  /** Failing tests other than the given ones count on neither side. */
  Spectrum spectrum(int site, List<Integer> failingTests) {
    int failing = (int) failingTests.stream().filter(test -> executes(test, site)).count();
    return new Spectrum(failing, passingBySite[site], failingTests.size(), passing);
  }

  int countPassing(List<Integer> tests) {
    int count = 0;
    for (int test : tests) {
      count += evidence.tests().get(test).verdict() == Verdict.PASSED ? 1 : 0;
    }
    return count;
  }
}
