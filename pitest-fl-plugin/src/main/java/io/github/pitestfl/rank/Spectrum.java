package io.github.pitestfl.rank;

/**
 * How one site, or one mutant, divides the tests.
 *
 * @param failing failing tests that execute it
 * @param passing passing tests that execute it
 */
record Spectrum(int failing, int passing, int allFailing, int allPassing) {

  double ochiai() {
    return failing == 0 ? 0 : failing / Math.sqrt((double) allFailing * (failing + passing));
  }

  double op2() {
    return failing - passing / (allPassing + 1.0);
  }

  double tarantula() {
    if (failing == 0) {
      return 0;
    }
    double failingShare = (double) failing / allFailing;
    double passingShare = passing == 0 ? 0 : (double) passing / allPassing;
    return failingShare / (failingShare + passingShare);
  }

  /** JSON has no infinity, so a zero denominator counts as one half: above any other. */
  double dstar() {
    return (double) failing * failing / Math.max(0.5, passing + allFailing - failing);
  }
}
