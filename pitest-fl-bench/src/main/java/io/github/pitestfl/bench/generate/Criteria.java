package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.common.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which variants are good bugs. */
final class Criteria {
  private static final double USUAL_PASS_RATE = 0.9;

  @Option(
      names = "--min-pass-rate",
      paramLabel = "RATE",
      description =
          "The share of tests that a bug must pass (default: 0.9, unless --max-failing is given).")
  @Nullable Double minPassRate;

  @Option(
      names = "--max-failing",
      paramLabel = "N",
      description = "The most tests that a bug may fail.")
  @Nullable Integer maxFailing;

  @Option(
      names = "--min-closeness",
      paramLabel = "C",
      description = "How like the original's a bug's failing runs must be, from 0 to 1.")
  double minCloseness;

  @Option(
      names = "--no-exceptions",
      description = "Only bugs that give wrong answers, and never throw.")
  boolean noExceptions;

  void check() {
    if (!(passRate() >= 0 && passRate() < 1 && minCloseness >= 0 && minCloseness <= 1)) {
      throw new Refusal(
          "--min-pass-rate must be from 0 to below 1, and --min-closeness from 0 to 1");
    }
    if (maxFailing != null && maxFailing < 1) {
      throw new Refusal("--max-failing must be at least 1: a bug fails a test");
    }
  }

  /** The most failures among that many tests that a bug may have. */
  int mostFailures(int tests) {
    int byRate =
        tests
            - BigDecimal.valueOf(passRate())
                .multiply(BigDecimal.valueOf(tests))
                .setScale(0, RoundingMode.CEILING)
                .intValue();
    return maxFailing == null ? byRate : Math.min(byRate, maxFailing);
  }

  /** Whether the variant is a good bug, or does so little harm that it may be part of one. */
  boolean isMild(Grade grade) {
    return grade.ranToTheEnd()
        && grade.failed() <= mostFailures(grade.passed() + grade.failed())
        && !(noExceptions && grade.kind() == Grade.Kind.EXCEPTION);
  }

  boolean accepts(Grade grade) {
    return isMild(grade) && grade.failed() > 0 && grade.closeness() >= minCloseness;
  }

  private double passRate() {
    return requireNonNullElse(minPassRate, maxFailing == null ? USUAL_PASS_RATE : 0);
  }
}
