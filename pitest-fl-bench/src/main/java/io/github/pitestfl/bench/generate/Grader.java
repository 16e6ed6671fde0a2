package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.generate.Grade.Kind;
import io.github.pitestfl.bench.variant.Variant;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.util.Precision;
import org.jspecify.annotations.Nullable;

/** Turns the outcomes of a variant's tests into its grade. */
final class Grader {
  private static final int DETAIL_LENGTH = 200;

  private final Classes classes;
  private final @Nullable String plotted;
  private final Map<String, Baseline.Test> tests;

  Grader(Classes classes, List<Baseline.Test> tests, @Nullable String plotted) {
    this.classes = classes;
    this.tests =
        tests.stream()
            .collect(toMap(test -> address(test.ref()), test -> test, (first, second) -> first));
    List<String> matching =
        tests.stream()
            .map(Baseline.Test::id)
            .filter(id -> ("." + id).endsWith("." + plotted))
            .toList();
    if (plotted != null && matching.size() != 1) {
      throw new Refusal(
          "--plot must name one test, such as "
              + tests.get(0).id()
              + "; "
              + plotted
              + " names "
              + matching.size());
    }
    this.plotted = plotted == null ? null : matching.get(0);
  }

  static String address(TestRef test) {
    return test.className + " " + test.address;
  }

  List<String> failingTests(List<Outcome> outcomes) {
    return outcomes.stream()
        .filter(Outcome::isFailure)
        .map(outcome -> original(outcome).id())
        .toList();
  }

  /** A test without an outcome cannot be affected by the variant, and passes. */
  Grade grade(Variant variant, List<Outcome> outcomes) {
    List<Outcome> failures = outcomes.stream().filter(Outcome::isFailure).toList();
    Optional<Outcome> worst = failures.stream().min(Comparator.comparing(this::kind));
    Kind kind = worst.map(this::kind).orElse(Kind.EQUIVALENT);
    String detail = worst.map(this::describe).orElse(null);
    if (kind == Kind.TIMEOUT) {
      return Grade.untested(variant, kind, detail);
    }
    double closeness = failures.stream().mapToDouble(this::closeness).average().orElse(1);
    Grade.Answer answer =
        failures.stream()
            .filter(failure -> original(failure).id().equals(plotted))
            .findFirst()
            .flatMap(Grader::answer)
            .orElse(null);
    return new Grade(
        variant.seed(),
        variant.hash(),
        kind,
        tests.size() - failures.size(),
        failures.size(),
        Precision.round(closeness, 3),
        answer,
        detail);
  }

  private Kind kind(Outcome failure) {
    if (failure.status == Outcome.Status.RAN_AWAY) {
      return Kind.TIMEOUT;
    }
    return failure.thrown != null && Failures.isAssertion(classes, failure.thrown)
        ? Kind.WRONG_ANSWER
        : Kind.EXCEPTION;
  }

  private String describe(Outcome failure) {
    String how =
        failure.thrown == null
            ? ""
            : ClassUtils.getShortClassName(failure.thrown.type) + ": " + failure.thrown.message;
    return StringUtils.abbreviate(original(failure).id() + ": " + how, DETAIL_LENGTH);
  }

  /** The smaller of the two runs' counts of method entries and loop turns, over the larger. */
  private double closeness(Outcome failure) {
    long before = original(failure).steps() + 1;
    long after = failure.steps + 1;
    return (double) Math.min(before, after) / Math.max(before, after);
  }

  private static Optional<Grade.Answer> answer(Outcome failure) {
    return Optional.ofNullable(failure.thrown)
        .map(Failures::sides)
        .filter(
            sides ->
                Stream.of(sides.expected(), sides.actual())
                    .allMatch(side -> side != null && side.matches("-?\\d{1,18}")))
        .map(
            sides ->
                new Grade.Answer(Long.parseLong(sides.expected()), Long.parseLong(sides.actual())));
  }

  private Baseline.Test original(Outcome outcome) {
    return requireNonNull(tests.get(address(outcome.test)));
  }
}
