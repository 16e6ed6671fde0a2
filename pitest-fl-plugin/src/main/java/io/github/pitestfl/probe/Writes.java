package io.github.pitestfl.probe;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where each field and array element was last written. Remembers one class loader at a time. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
final class Writes {
  private static final int MAX_TARGETS = 2_000;
  private static final int MAX_KEYS = 512;

  private final IdentityHashMap<Object, Map<Object, Write>> byTarget = new IdentityHashMap<>();
  private @Nullable ClassLoader loader;

  void add(ClassLoader writer, Object target, Object key, @Nullable Object value, String place) {
    if (writer != loader) {
      byTarget.clear();
      loader = writer;
    }
    if (byTarget.size() < MAX_TARGETS) {
      byTarget.computeIfAbsent(target, unused -> new HashMap<>());
    }
    Map<Object, Write> cells = byTarget.get(target);
    if (cells != null && (cells.size() < MAX_KEYS || cells.containsKey(key))) {
      cells.put(key, new Write(value, place));
    }
  }

  /** Null where no write is known, or code that we do not watch has changed the value since. */
  @Nullable String placeOf(Object target, Object key, @Nullable Object value) {
    Write write = byTarget.getOrDefault(target, Map.of()).get(key);
    return write != null && Objects.equals(comparable(write.value), comparable(value))
        ? write.place
        : null;
  }

  /** Bytecode stores every small primitive as an int, and users' own equals must not be called. */
  private static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? 1 : 0;
    }
    if (value instanceof Character) {
      return (int) (Character) value;
    }
    if (value instanceof Byte || value instanceof Short) {
      return ((Number) value).intValue();
    }
    return Recording.isPlain(value) ? value : System.identityHashCode(value);
  }

  private static final class Write {
    private final @Nullable Object value;
    private final String place;

    Write(@Nullable Object value, String place) {
      this.value = value;
      this.place = place;
    }
  }
}
