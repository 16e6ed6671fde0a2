package io.github.pitestfl.bench.accuracy;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.apache.commons.math3.optim.nonlinear.scalar.gradient.NonLinearConjugateGradientOptimizer;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The loss that fitting minimizes: for each list of sites, minus the logarithm of the share that a
 * softmax over their scores gives the faulty ones, plus an L2 penalty on the weights.
 */
record Likelihood(List<SiteList> lists, double l2) {
  private static final double TOLERANCE = 1e-10;

  /**
   * A site's score is {@code offset} plus the weighted sum of its clues.
   *
   * @param count how many sites of the list are like this one
   */
  record Row(List<Double> clues, double offset, boolean faulty, long count) {}

  /** The sites of one group of failing tests, of which at least one is faulty. */
  static final class SiteList {
    private final double importance;
    private final List<Row> rows;
    private final double[][] clues;

    SiteList(double importance, List<Row> rows) {
      this.importance = importance;
      this.rows = rows;
      this.clues =
          rows.stream()
              .map(row -> row.clues().stream().mapToDouble(value -> value).toArray())
              .toArray(double[][]::new);
    }

    /**
     * The logarithm of the summed odds of the chosen rows. Adds its gradient, times the factor, to
     * {@code gradient}.
     */
    private double logOdds(double[] weights, boolean onlyFaulty, double factor, double[] gradient) {
      double[] scores = new double[clues.length];
      for (int i = 0; i < scores.length; i++) {
        scores[i] =
            onlyFaulty && !rows.get(i).faulty() ? Double.NEGATIVE_INFINITY : rows.get(i).offset();
        for (int j = 0; j < weights.length; j++) {
          scores[i] += weights[j] * clues[i][j];
        }
      }
      double highest = StatUtils.max(scores);
      double[] odds = new double[scores.length];
      Arrays.setAll(odds, i -> rows.get(i).count() * Math.exp(scores[i] - highest));
      double total = StatUtils.sum(odds);
      for (int i = 0; i < odds.length; i++) {
        for (int j = 0; j < weights.length; j++) {
          gradient[j] += factor * clues[i][j] * odds[i] / total;
        }
      }
      return highest + Math.log(total);
    }
  }

  /** Returns the loss, and adds its gradient to {@code gradient}. */
  double loss(double[] weights, double[] gradient) {
    double loss = l2 * StatUtils.sumSq(weights) / 2;
    for (int j = 0; j < weights.length; j++) {
      gradient[j] += l2 * weights[j];
    }
    for (SiteList list : lists) {
      double all = list.logOdds(weights, false, list.importance, gradient);
      double faulty = list.logOdds(weights, true, -list.importance, gradient);
      loss += list.importance * (all - faulty);
    }
    return loss;
  }

  /** Starts from zero, so that the built-in weights cannot leak into a held-out figure. */
  double[] bestWeights(int size) {
    double[] zero = new double[size];
    if (Arrays.stream(gradient(zero)).allMatch(slope -> Math.abs(slope) < TOLERANCE)) {
      return zero;
    }
    return new NonLinearConjugateGradientOptimizer(
            NonLinearConjugateGradientOptimizer.Formula.POLAK_RIBIERE,
            new SimpleValueChecker(TOLERANCE, TOLERANCE, 500),
            1e-4,
            1e-8,
            1e-2)
        .optimize(
            MaxEval.unlimited(),
            GoalType.MINIMIZE,
            new InitialGuess(zero),
            new ObjectiveFunction(weights -> loss(weights, new double[size])),
            new ObjectiveFunctionGradient(this::gradient))
        .getPoint();
  }

  private double[] gradient(double[] weights) {
    double[] gradient = new double[weights.length];
    loss(weights, gradient);
    return gradient;
  }
}
