package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.util.Glob;

/** PIT's patterns for names. */
final class Globs {
  private Globs() {}

  static Predicate<String> any(@Nullable Collection<String> patterns) {
    Collection<Predicate<String>> globs =
        Glob.toGlobPredicates(requireNonNullElse(patterns, List.of()));
    return name -> globs.stream().anyMatch(glob -> glob.test(name));
  }

  /**
   * Whether a class's method may be blamed.
   *
   * @param targets empty for every class
   */
  static BiPredicate<String, String> ranked(Collection<String> targets, ReportOptions pit) {
    Predicate<String> target = targets.isEmpty() ? name -> true : any(targets);
    Predicate<String> rankedClass = target.and(any(pit.getExcludedClasses()).negate());
    Predicate<String> excludedMethod = any(pit.getExcludedMethods());
    return (className, method) -> rankedClass.test(className) && !excludedMethod.test(method);
  }
}
