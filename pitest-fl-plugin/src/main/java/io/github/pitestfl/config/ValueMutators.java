package io.github.pitestfl.config;

import io.github.pitestfl.config.ValueMutator.Hints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The table of value mutators. Where two propose the same value, the earlier one names it. */
final class ValueMutators {
  private static final List<Map.Entry<String, ValueMutator>> TABLE =
      List.of(
          Map.entry("value-trim", ValueMutators::trimmed),
          Map.entry("value-flip", ValueMutators::flipped),
          Map.entry("value-nearest", ValidNames::nearest),
          Map.entry("value-expected", ExpectedValues::of),
          Map.entry("value-borrowed", (value, hints) -> hints.borrowed().stream()),
          Map.entry("value-sibling", ValidNames::siblings),
          Map.entry("value-number", Numbers::varied),
          Map.entry("value-case", ValueMutators::recased),
          Map.entry("value-empty", (value, hints) -> Stream.of("")));

  private static final List<List<String>> OPPOSITES =
      List.of(
          List.of("true", "false"),
          List.of("yes", "no"),
          List.of("on", "off"),
          List.of("enabled", "disabled"));

  private ValueMutators() {}

  /** Each other value, with the name of the mutator that proposes it. */
  static Map<String, String> propose(String value, Hints hints) {
    Map<String, String> proposals = new LinkedHashMap<>();
    for (Map.Entry<String, ValueMutator> mutator : TABLE) {
      mutator
          .getValue()
          .values(value, hints)
          .forEach(other -> proposals.putIfAbsent(other, mutator.getKey()));
    }
    proposals.remove(value);
    return proposals;
  }

  /** A properties file keeps trailing blanks, quotes and what was meant as a comment. */
  private static Stream<String> trimmed(String value, Hints hints) {
    String bare = value.replaceFirst("\\s+(#|//).*", "").strip().replaceFirst(";$", "");
    return Stream.of(
        value.strip(),
        bare,
        bare.replaceFirst("^([\"'])(.*)\\1$", "$2"),
        value.matches("\\S+(, *\\S+)+") ? value.replace(" ", "") : value);
  }

  private static Stream<String> flipped(String value, Hints hints) {
    String word = value.strip().toLowerCase(Locale.ROOT);
    for (List<String> pair : OPPOSITES) {
      int index = pair.indexOf(word);
      if (index >= 0) {
        // Boolean.parseBoolean takes "yes" for false.
        return Stream.of(pair.get(1 - index), OPPOSITES.get(0).get(index));
      }
    }
    return Spelling.nearest(word, OPPOSITES.get(0)).stream();
  }

  private static Stream<String> recased(String value, Hints hints) {
    return value.matches("(?i)true|false")
        ? Stream.of()
        : Stream.of(value.toUpperCase(Locale.ROOT), value.toLowerCase(Locale.ROOT));
  }
}
