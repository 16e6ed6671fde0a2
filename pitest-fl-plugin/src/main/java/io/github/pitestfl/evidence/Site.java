package io.github.pitestfl.evidence;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place that can be at fault: a source line or a configuration key.
 *
 * @param file relative to the module, with {@code /}
 * @param className binary name of the class that holds the line; null for a key
 * @param method name and descriptor, as in {@code round(D)J}; null for a key
 * @param key the key's name; null for a line
 * @param tests the tests that execute the line or read the key, in ascending order
 */
public record Site(
    Kind kind,
    String file,
    int line,
    @Nullable String className,
    @Nullable String method,
    @Nullable String key,
    List<Integer> tests,
    Set<Trait> traits) {

  public enum Kind {
    LINE,
    KEY
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public Site with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Site(kind, file, line, className, method, key, tests, more);
  }

  /** Without its descriptor; null for a key. */
  public @Nullable String methodName() {
    return method == null ? null : method.substring(0, method.indexOf('('));
  }

  /** As IDEs and terminals recognize it. */
  public String location() {
    return file + ":" + line;
  }
}
