package io.github.pitestfl.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SpectrumTest {
  @Test
  void followsThePublishedFormulas() {
    Spectrum spectrum = new Spectrum(3, 1, 4, 9);

    assertThat(spectrum.ochiai()).isCloseTo(0.75, within(1e-12));
    assertThat(spectrum.op2()).isCloseTo(2.9, within(1e-12));
    assertThat(spectrum.tarantula()).isCloseTo(27 / 31.0, within(1e-12));
    assertThat(spectrum.dstar()).isCloseTo(4.5, within(1e-12));
  }

  @Test
  void aSuiteWithNoPassingTestStillHasScores() {
    assertThat(scores(new Spectrum(2, 0, 2, 0)))
        .allMatch(score -> Double.isFinite(score) && score >= 1);
  }

  @Property(seed = "1", tries = 300)
  void failingTestsRaiseEveryScoreAndPassingOnesLowerIt(
      @ForAll @IntRange(min = 1, max = 9) int failing,
      @ForAll @IntRange(min = 1, max = 49) int passing) {
    List<Double> now = scores(new Spectrum(failing, passing, 10, 50));
    List<Double> moreFailing = scores(new Spectrum(failing + 1, passing, 10, 50));
    List<Double> morePassing = scores(new Spectrum(failing, passing + 1, 10, 50));

    for (int nth = 0; nth < now.size(); nth++) {
      assertThat(now.get(nth)).isStrictlyBetween(morePassing.get(nth), moreFailing.get(nth));
    }
  }

  private static List<Double> scores(Spectrum spectrum) {
    return List.of(spectrum.ochiai(), spectrum.op2(), spectrum.tarantula(), spectrum.dstar());
  }
}
