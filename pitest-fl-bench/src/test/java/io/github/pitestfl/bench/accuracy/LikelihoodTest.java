package io.github.pitestfl.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pitestfl.bench.accuracy.Likelihood.Row;
import io.github.pitestfl.bench.accuracy.Likelihood.SiteList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LikelihoodTest {
  @Test
  void clueThatIsRightThreeTimesInFourTriplesTheOdds() {
    List<SiteList> lists = List.of(pair(true), pair(true), pair(true), pair(false));

    assertThat(new Likelihood(lists, 1e-6).bestWeights(1)[0]).isCloseTo(Math.log(3), within(1e-3));
  }

  @Test
  void penaltyKeepsTheWeightOfAnInfallibleClueFinite() {
    double weight = new Likelihood(List.of(pair(true)), 0.5).bestWeights(1)[0];

    // At the minimum, the penalty's slope equals the share that the innocent site keeps.
    assertThat(0.5 * weight).isCloseTo(1 / (1 + Math.exp(weight)), within(1e-4));
  }

  @Property(tries = 50, seed = "1")
  void gradientIsTheSlopeOfTheLoss(@ForAll long seed) {
    Random random = new Random(seed);
    List<Row> rows =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    new Row(
                        random.doubles(2).boxed().toList(),
                        random.nextGaussian(),
                        i < 2,
                        1 + random.nextInt(3)))
            .toList();
    Likelihood likelihood = new Likelihood(List.of(new SiteList(0.5, rows)), 0.3);
    double[] weights = {random.nextGaussian(), random.nextGaussian()};
    double[] gradient = new double[2];

    double here = likelihood.loss(weights, gradient);
    weights[1] += 1e-6;
    double there = likelihood.loss(weights, new double[2]);

    assertThat(gradient[1]).isCloseTo((there - here) / 1e-6, within(1e-4));
  }

  private static SiteList pair(boolean clueIsRight) {
    return new SiteList(
        1,
        List.of(
            new Row(List.of(1.0), 0, clueIsRight, 1), new Row(List.of(0.0), 0, !clueIsRight, 1)));
  }
}
