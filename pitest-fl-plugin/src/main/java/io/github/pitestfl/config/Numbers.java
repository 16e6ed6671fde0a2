package io.github.pitestfl.config;

import io.github.pitestfl.config.ValueMutator.Hints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Values that are a number, perhaps with a unit: {@code 30}, {@code 0.5}, {@code 10MB}, {@code
 * PT5S}.
 */
final class Numbers {
  private static final Pattern QUANTITY =
      Pattern.compile("(PT?)?(-?\\d{1,18}(?:\\.\\d{1,18})?)( ?[a-zA-Z%]{0,3})");
  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  private Numbers() {}

  static Stream<String> varied(String value, Hints hints) {
    Optional<BigDecimal> number = parse(value);
    if (number.isEmpty()) {
      return value.matches("-?\\d[\\d,_]+")
          ? Stream.of(value.replace(',', '.'), value.replaceAll("[,_]", ""))
          : Stream.of();
    }
    BigDecimal n = number.get();
    Stream<BigDecimal> others =
        Stream.of(
            n.add(n.ulp()),
            n.subtract(n.ulp()),
            n.movePointRight(1),
            n.movePointLeft(1),
            n.multiply(TWO),
            BigDecimal.ZERO,
            n.signum() < 0 ? n.negate() : n);
    // A larger factor could make a test sleep or allocate a thousandfold, so it is only divided
    // out.
    Stream<BigDecimal> digits =
        IntStream.range(1, value.length() == 1 ? 10 : 1).mapToObj(BigDecimal::valueOf);
    // A reader that wants a whole number refuses 4.90, where 490 or 4 may be meant.
    Stream<String> whole =
        n.scale() == 0
            ? Stream.of()
            : Stream.of(
                value.replaceFirst("^0\\.0*(?=\\d)|\\.", ""), value.replaceFirst("\\.\\d+", ""));
    return Stream.concat(
        whole,
        write(value, Stream.of(others, Stream.of(n.movePointLeft(3)), digits).flatMap(all -> all)));
  }

  /**
   * The values that would give {@code expected} if the result follows the key by sum or product.
   */
  static Stream<String> solved(String value, BigDecimal expected, BigDecimal actual) {
    return parse(value).stream()
        .flatMap(
            n -> {
              Stream.Builder<BigDecimal> solutions = Stream.builder();
              BigDecimal gap = expected.subtract(actual);
              if (actual.signum() != 0 && expected.signum() != 0) {
                solutions.add(n.multiply(expected).divide(actual, MathContext.DECIMAL64));
                solutions.add(n.multiply(actual).divide(expected, MathContext.DECIMAL64));
              }
              solutions.add(n.add(gap)).add(n.subtract(gap));
              return write(
                  value, solutions.build().filter(other -> other.signum() * n.signum() >= 0));
            });
  }

  static Optional<BigDecimal> parse(String value) {
    Matcher quantity = QUANTITY.matcher(value);
    return quantity.matches() ? Optional.of(new BigDecimal(quantity.group(2))) : Optional.empty();
  }

  /** In the unit of {@code like}. A whole number stays whole, and a fraction stays short. */
  private static Stream<String> write(String like, Stream<BigDecimal> numbers) {
    BigDecimal old = parse(like).orElseThrow();
    int places = old.scale() == 0 ? 0 : old.scale() + 2;
    return numbers
        .map(BigDecimal::stripTrailingZeros)
        .filter(number -> number.scale() <= places && number.compareTo(old) != 0)
        .map(number -> number.setScale(Math.max(number.scale(), old.scale())).toPlainString())
        .map(number -> QUANTITY.matcher(like).replaceFirst("$1" + number + "$3"));
  }
}
