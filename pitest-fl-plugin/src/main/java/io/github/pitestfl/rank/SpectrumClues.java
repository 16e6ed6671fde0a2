package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Site;

/** Clues from which tests execute a site. */
final class SpectrumClues {
  private SpectrumClues() {}

  static void collect(Inquiry inquiry) {
    double best =
        inquiry.sites().stream().mapToDouble(s -> inquiry.spectrum(s).ochiai()).max().orElse(1);
    for (int site : inquiry.sites()) {
      Spectrum spectrum = inquiry.spectrum(site);
      inquiry.add(site, Clue.OCHIAI, -Math.sqrt(Math.log(best / spectrum.ochiai())));
      inquiry.add(site, Clue.SHARED, spectrum.failing() == spectrum.allFailing() ? 1 : 0);
      inquiry.explain(
          site,
          Clue.OCHIAI,
          (inquiry.index().site(site).kind() == Site.Kind.KEY ? "read by " : "run by ")
              + Phrases.failingTests(spectrum.failing(), spectrum.allFailing())
              + " and "
              + Phrases.someOf(spectrum.passing(), spectrum.allPassing())
              + " passing");
    }
  }
}
