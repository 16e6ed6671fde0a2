package io.github.pitestfl.config;

import io.github.pitestfl.config.ValueMutator.Hints;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Values that must be one of a known set: a charset, an enum constant, a locale or a time zone. */
final class ValidNames {
  private static final int MAX_SIBLINGS = 7;
  private static final List<String> COMMON_CHARSETS =
      List.of("UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16", "windows-1252");
  private static final List<String> COMMON_LOCALES = List.of("en-US", "en-GB", "de-DE", "fr-FR");
  private static final List<List<String>> JDK_ENUMS =
      Stream.<Enum<?>[]>of(
              RoundingMode.values(),
              TimeUnit.values(),
              ChronoUnit.values(),
              DayOfWeek.values(),
              Month.values(),
              FormatStyle.values())
          .map(constants -> Arrays.stream(constants).map(Enum::name).toList())
          .toList();

  private ValidNames() {}

  /** For a value that is not valid, the valid one that it is most like. */
  static Stream<String> nearest(String value, Hints hints) {
    if (!value.matches("\\p{L}[\\w /+-]{1,40}")) {
      return Stream.of();
    }
    Stream.Builder<List<String>> vocabularies = Stream.builder();
    if (mentions(hints, "charset|encoding")) {
      vocabularies.add(COMMON_CHARSETS).add(List.copyOf(Charset.availableCharsets().keySet()));
    }
    if (mentions(hints, "locale|language|lang")) {
      // Locale.forLanguageTag wants a hyphen, most other readers an underscore.
      List<String> tags =
          Arrays.stream(Locale.getAvailableLocales()).map(Locale::toLanguageTag).toList();
      vocabularies.add(tags).add(tags.stream().map(tag -> tag.replace('-', '_')).toList());
    }
    if (mentions(hints, "zone|timezone|tz")) {
      vocabularies.add(List.copyOf(ZoneId.getAvailableZoneIds()));
    }
    return Stream.concat(vocabularies.build(), enums(hints))
        .filter(names -> !names.contains(value))
        .flatMap(names -> Spelling.nearest(value, names).stream())
        .limit(3);
  }

  /** The other members of the set that the value belongs to. */
  static Stream<String> siblings(String value, Hints hints) {
    if (mentions(hints, "charset|encoding") || COMMON_CHARSETS.contains(value)) {
      return COMMON_CHARSETS.stream();
    }
    if (mentions(hints, "locale")) {
      return COMMON_LOCALES.stream().map(tag -> value.contains("_") ? tag.replace('-', '_') : tag);
    }
    String relaxed = Spelling.relaxed(value);
    boolean lowerCase = value.equals(value.toLowerCase(Locale.ROOT));
    return enums(hints)
        .filter(names -> names.stream().map(Spelling::relaxed).anyMatch(relaxed::equals))
        .flatMap(List::stream)
        .distinct()
        .map(
            name ->
                lowerCase
                    ? name.toLowerCase(Locale.ROOT).replace('_', value.contains("_") ? '_' : '-')
                    : name)
        .filter(name -> !name.equals(value))
        .sorted(Comparator.comparingInt(name -> Spelling.distance(value, name)))
        .limit(MAX_SIBLINGS);
  }

  private static Stream<List<String>> enums(Hints hints) {
    return Stream.concat(hints.enums().stream(), JDK_ENUMS.stream());
  }

  private static boolean mentions(Hints hints, String words) {
    return Stream.concat(
            Stream.of(hints.key()), hints.failures().stream().map(failure -> failure.type()))
        .flatMap(name -> Spelling.words(name).stream())
        .anyMatch(word -> word.matches(words));
  }
}
