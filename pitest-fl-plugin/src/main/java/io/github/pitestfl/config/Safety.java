package io.github.pitestfl.config;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which keys are never given another value: a test must not be sent to a server or folder that its
 * author did not choose, nor have a safeguard turned off. In doubt, a key is left alone.
 */
final class Safety {
  private static final Pattern PLACE_WORD =
      Pattern.compile(
          "(.*(host|hostname|url|uri|path|dir|directory|folder|filename)|port|address|addr|ip|endpoint|server"
              + "|domain|proxy|broker|node|cluster|region|bucket|queue|topic|exchange|tenant|namespace|file"
              + "|location|home|root|dest|destination|target|output|socket|db|database|schema|table|jndi"
              + "|user|username|login|account|recipient|to|cc|bcc|webhook|command|cmd|exec|executable|script|driver|datasource|e?mail|smtp|sms|send|publish|deploy|upload)(e?s)?");
  private static final Pattern SWITCH_WORD =
      Pattern.compile(
          "dry(run)?|simulat.*|sandbox.*|mock.*|fake|stub.*|embedded|memory|offline|remote|live|prod(uction)?|test(ing|mode)?"
              + "|profiles?|env(ironment)?|stage|ddl|hbm|flyway|liquibase|migrat.*|drop|delete|purge|truncate|wipe|destroy"
              + "|clean(up)?|overwrite|force|readonly|safe(ty)?|unsafe|confirm|retention"
              + "|ssl|tls|insecure|trust.*");
  private static final Pattern FRAMEWORK_SWITCH =
      Pattern.compile(
          "spring\\.(config|autoconfigure|main|sql|docker|cloud|mail|devtools)\\..*|.*read[._-]only.*|include(optional)?");
  private static final Pattern PLACE_VALUE =
      Pattern.compile(
          "(?is).*(://|\\blocalhost\\b|\\b\\d{1,3}(\\.\\d{1,3}){3}\\b|\\w@[\\w-]+\\.\\w).*"
              + "|(jdbc|file|classpath\\*?|mailto|optional):.*"
              + "|([/~\\\\]|\\.\\.?[/\\\\]|[a-z]:[/\\\\]).*|\\.\\.|\\[?[\\da-f]*::[\\da-f:]*(]:\\d+)?"
              + "|([a-z][\\w.-]*:\\d{2,5},? ?)+"
              + "|[\\w-]+(\\.[\\w-]+)*\\.[a-z][a-z\\d]+"
              + "|[\\w.${}-]+([/\\\\][\\w.${}*-]*)+");

  /** Values that only look like a path or a host: date patterns, time zones and media types. */
  private static final Pattern NO_PLACE =
      Pattern.compile(
          "[dMyuHhms]+([/.][dMyuHhms]+)+|(Africa|America|Asia|Atlantic|Australia|Europe|Pacific|Etc)/\\w+|(text|application|image)/[a-z-]+");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^:${}]+)");

  /** Relaxed names of the keys from which a guarded value is put together. */
  private final Set<String> partsOfGuarded = new HashSet<>();

  Safety(List<Entry> entries) {
    Deque<Entry> pending =
        new ArrayDeque<>(entries.stream().filter(entry -> !isOrdinary(entry)).toList());
    while (!pending.isEmpty()) {
      placeholdersIn(pending.pop().value())
          .map(Spelling::relaxed)
          .filter(partsOfGuarded::add)
          .forEach(
              name ->
                  entries.stream()
                      .filter(entry -> Spelling.relaxed(entry.key()).equals(name))
                      .forEach(pending::add));
    }
  }

  static Stream<String> placeholdersIn(String text) {
    return PLACEHOLDER.matcher(text).results().map(found -> found.group(1));
  }

  /** Whether the key may have this value taken from it, or given to it. */
  boolean allows(String key, String value) {
    return isOrdinary(Entry.named(key, value)) && !partsOfGuarded.contains(Spelling.relaxed(key));
  }

  private static boolean isOrdinary(Entry entry) {
    String value = entry.value().strip();
    if (Secrets.isCredential(entry)
        || (PLACE_VALUE.matcher(value).matches() && !NO_PLACE.matcher(value).matches())
        || FRAMEWORK_SWITCH.matcher(entry.key()).matches()) {
      return false;
    }
    List<String> words = Spelling.words(entry.key());
    boolean sentence = value.matches("(?s)\\p{Lu}\\p{Ll}*[,:!]? .*") && !value.contains("/");
    if (sentence && !words.isEmpty() && !namesPlace(words.get(words.size() - 1))) {
      // A text for people, such as error.file.missing=No such file.
      return true;
    }
    return words.stream().noneMatch(word -> SWITCH_WORD.matcher(word).matches()) && !isPlace(words);
  }

  /** {@code server.name} is a place; {@code server.timeout} is not. */
  private static boolean isPlace(List<String> words) {
    boolean tuning =
        !words.isEmpty()
            && words
                .get(words.size() - 1)
                .matches(
                    "timeout|size|length|count|limit|retries|attempts|charset|encoding|locale|delimiter|separator|seconds|millis|ms");
    return !tuning && words.stream().anyMatch(Safety::namesPlace);
  }

  private static boolean namesPlace(String word) {
    return PLACE_WORD.matcher(word).matches();
  }
}
