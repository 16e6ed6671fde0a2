package io.github.pitestfl.config;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The words of a name, and how near two names are. */
final class Spelling {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\d]");
  private static final int MAX_TYPOS = 3;

  private Spelling() {}

  /** {@code db.maxPool-size} has the words db, max, pool and size. */
  static List<String> words(String name) {
    return BETWEEN_WORDS
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  /** Without case and punctuation, which is how Spring compares names. */
  static String relaxed(String name) {
    return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** The name that {@code typed} is most likely a slip for, if any is near enough. */
  static Optional<String> nearest(String typed, Collection<String> names) {
    String wanted = relaxed(typed);
    int allowed = Math.min(MAX_TYPOS, (wanted.length() + 3) / 6);
    return names.stream()
        .filter(
            name ->
                !name.equals(typed) && Math.abs(name.length() - typed.length()) <= 2 * MAX_TYPOS)
        .filter(name -> typos(wanted, relaxed(name)) <= allowed)
        .min(
            Comparator.<String>comparingInt(name -> typos(wanted, relaxed(name)))
                .thenComparingInt(name -> distance(typed, name))
                .thenComparing(Comparator.naturalOrder()));
  }

  static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance().apply(one, other);
  }

  /** Two neighbouring letters in the wrong order are one slip. */
  private static int typos(String one, String other) {
    int distance = distance(one, other);
    boolean swapped =
        distance == 2
            && Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
    return swapped ? 1 : distance;
  }
}
