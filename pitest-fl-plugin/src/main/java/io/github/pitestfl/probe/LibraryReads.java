package io.github.pitestfl.probe;

import java.io.File;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Reads through Spring and Commons Configuration, whose types this package cannot name. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11
public final class LibraryReads {
  /** The file behind each property source and configuration. */
  private static final WeakIdentityMap<String> FILES = new WeakIdentityMap<>();

  private LibraryReads() {}

  public static void springLoaded(Object source, Map<?, ?> values) {
    Object first = values.isEmpty() ? null : values.values().iterator().next();
    Object file = call(call(call(first, "getOrigin"), "getResource"), "getFile");
    if (file instanceof File) {
      follow(source, ConfigFiles.canonical((File) file));
    }
  }

  public static void springRead(@Nullable Object value, Object source, String key) {
    String file = value == null ? null : FILES.get(source);
    Object values = file == null ? null : call(source, "getSource");
    if (file != null && values instanceof Map) {
      // The line tells the documents of one file apart.
      Object line =
          call(call(call(((Map<?, ?>) values).get(key), "getOrigin"), "getLocation"), "getLine");
      KeyEvents.report(KeyEvents.READ, file, line instanceof Integer ? (Integer) line + 1 : 0, key);
    }
  }

  public static void springAsked(@Nullable Object value, Object key) {
    if (value == null) {
      KeyEvents.report(KeyEvents.MISSING_IN_FRAMEWORK, "", 0, String.valueOf(key));
    }
  }

  /** Spring keeps the format of a message with arguments, and would not ask the bundle again. */
  public static void springFormats(ResourceBundle bundle, String code) {
    if (bundle.containsKey(code)) {
      bundle.getObject(code);
    }
  }

  public static void commonsLoading(Object handler) {
    String file = ConfigFiles.takeJustOpened();
    Object configuration = call(handler, "getContent");
    if (file != null && configuration != null) {
      follow(configuration, file);
    }
  }

  /** A combined or nested configuration has no file: the key is then looked for by name. */
  public static void commonsRead(@Nullable Object value, Object configuration, String key) {
    String file = FILES.get(configuration);
    KeyEvents.report(
        value == null ? KeyEvents.MISSING : KeyEvents.READ_FIRST,
        file == null ? "" : file,
        0,
        String.valueOf(key));
  }

  private static void follow(Object reader, String file) {
    FILES.put(reader, file);
    KeyEvents.report(KeyEvents.FOLLOWED, file, 0, "");
  }

  /**
   * Null where the object has no such getter, or nothing to give, as a resource in a jar has no
   * file.
   */
  private static @Nullable Object call(@Nullable Object target, String getter) {
    if (target == null) {
      return null;
    }
    try {
      Method method = target.getClass().getMethod(getter);
      return method.trySetAccessible() ? method.invoke(target) : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
