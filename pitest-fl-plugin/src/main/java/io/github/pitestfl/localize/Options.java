package io.github.pitestfl.localize;

import io.github.pitestfl.mutate.Mutators;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The {@code fl.*} options; docs/options.md describes them.
 *
 * @param timeLimit null for the default, which depends on the suite
 */
public record Options(
    boolean full,
    boolean failBuild,
    @Nullable String tests,
    @Nullable Duration timeLimit,
    Duration testTimeout,
    int workers,
    @Nullable String since,
    Set<String> mutators) {

  private static final String PREFIX = "fl.";

  private static final String SECONDS = "\\d{1,7}(\\.\\d{1,3})?s?";

  private record Form(String name, String pattern, String values) {}

  private static final List<Form> FORMS =
      List.of(
          new Form("mode", "fast|full", "fast or full"),
          new Form("failBuild", "true|false", "true or false"),
          new Form("tests", ".+", "patterns, as for -Dtest"),
          new Form("timeLimit", SECONDS, "seconds"),
          new Form("testTimeout", "(?=.*[1-9])" + SECONDS, "seconds, more than 0"),
          new Form("workers", "[1-9]\\d?", "a number from 1 to 99"),
          new Form("since", "[^-].*", "a git revision, or none"),
          new Form(
              "mutators",
              "("
                  + String.join("|", Mutators.OPERATORS)
                  + ")(\\s*,\\s*("
                  + String.join("|", Mutators.OPERATORS)
                  + "))*",
              "some of " + String.join(", ", Mutators.OPERATORS)));

  /**
   * @param layers properties of any name; a later layer overrides an earlier one
   */
  public static Options from(List<Properties> layers) {
    Map<String, String> given = new TreeMap<>();
    for (Properties layer : layers) {
      layer.stringPropertyNames().stream()
          .filter(name -> name.startsWith(PREFIX))
          .forEach(
              name -> given.put(name.substring(PREFIX.length()), layer.getProperty(name).strip()));
    }
    given.forEach(Options::check);
    String mutators = given.get("mutators");
    return new Options(
        "full".equals(given.get("mode")),
        !"false".equals(given.get("failBuild")),
        given.get("tests"),
        given.containsKey("timeLimit") ? seconds(given.get("timeLimit")) : null,
        seconds(given.getOrDefault("testTimeout", "60")),
        Integer.parseInt(
            given.getOrDefault(
                "workers", String.valueOf(Runtime.getRuntime().availableProcessors()))),
        given.get("since"),
        Set.copyOf(mutators == null ? Mutators.OPERATORS : List.of(mutators.split("\\s*,\\s*"))));
  }

  private static void check(String name, String value) {
    Optional<Form> form = FORMS.stream().filter(each -> each.name.equals(name)).findFirst();
    if (form.isEmpty() || !value.matches(form.get().pattern)) {
      String problem =
          form.isEmpty()
              ? "There is no option " + PREFIX + name
              : PREFIX + name + " cannot be '" + value + "'";
      throw new UsageException(
          problem
              + ". The options are:"
              + FORMS.stream()
                  .map(each -> "\n  " + PREFIX + each.name + ": " + each.values)
                  .collect(Collectors.joining()));
    }
  }

  private static Duration seconds(String text) {
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(text.replace("s", ""))));
  }
}
