package io.github.pitestfl.config;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.config.ValueMutator.Hints;
import io.github.pitestfl.evidence.Failure;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueMutatorsTest {
  private static Map<String, String> propose(
      String key, String value, String expected, String actual) {
    Failure failure = new Failure("AssertionError", "", List.of(), expected, actual, null);
    return ValueMutators.propose(
        value, new Hints(key, List.of(failure), List.of(List.of("GOLD", "ROSE_GOLD")), List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a       | true        |               |               | false
          a       | yes         |               |               | true
          a       | ture        |               |               | true
          a       | `8 `        |               |               | 8
          a       | 8 # eight   |               |               | 8
          a       | "x"         |               |               | x
          a       | 0,5         |               |               | 0.5
          charset | UTF-9       |               |               | UTF-8
          charset | ISO-8859-1  |               |               | UTF-8
          a       | HALF_UPP    |               |               | HALF_UP
          a       | gold        |               |               | GOLD
          a       | GOLD        |               |               | ROSE_GOLD
          locale  | de_DE       |               |               | de-DE
          zone    | Europe/Pari |               |               | Europe/Paris
          a       | 4.90        |               |               | 490
          a       | 30s         |               |               | 31s
          a       | 0.19        | 21.00         | 19.00         | 0.21
          a       | 3           | 130           | 103           | 30
          a       | 20          | 4 pages       | 5 pages       | 25
          a       | EUR         | 5 USD due     | 5 EUR due     | USD
          a       | ;           | a,b,c         | a;b;c         | ,
          a       | Helo, {0}!  | Hello, Ann!   | Helo, Ann!    | Hello, {0}!
          a       | Hi {0}      | Hi Ann!       | Hi Ann        | Hi {0}!
          a       | yyyy/MM     | 2026-03       | 2026/03       | yyyy-MM
          """)
  void proposesTheRightValueEarly(
      String key, String value, String expected, String actual, String right) {
    assertThat(propose(key, value, expected, actual).keySet().stream().limit(4)).contains(right);
  }

  @Test
  void keepsAWholeNumberWhole() {
    assertThat(propose("a", "15", "10", "4").keySet())
        .contains("0", "150")
        .allMatch(value -> value.matches("\\d*"));
  }

  @Property(seed = "1", tries = 500)
  void neverProposesTheValueItself(
      @ForAll @Chars({'a', '0', '1', '.', '-', ' ', '$'}) @StringLength(max = 5) String value,
      @ForAll @Chars({'a', '0', '1', '.', '-', ' ', '$'}) @StringLength(max = 8) String expected,
      @ForAll @Chars({'a', '0', '1', '.', '-', ' ', '$'}) @StringLength(max = 8) String actual) {
    assertThat(propose("a", value, expected, actual)).doesNotContainKey(value);
  }

  @Test
  void findsTheNearestSpellingOnlyWhereItIsNear() {
    List<String> keys = List.of("retry.max-retires", "retry.delay", "pageSize");
    assertThat(Spelling.nearest("retry.max-retries", keys)).contains("retry.max-retires");
    assertThat(Spelling.nearest("page.size", keys)).contains("pageSize");
    assertThat(Spelling.nearest("retry.limit", keys)).isEmpty();
  }
}
