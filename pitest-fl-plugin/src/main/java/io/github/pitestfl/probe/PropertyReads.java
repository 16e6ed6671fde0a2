package io.github.pitestfl.probe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads of {@code Properties} and {@code ResourceBundle}. A loaded value is known by its identity,
 * which survives defaults chains, copies and locale fallback, and which an override replaces.
 */
public final class PropertyReads {
  private static final ThreadLocal<@Nullable Map<Object, Object>> BEFORE_LOAD = new ThreadLocal<>();
  private static final ThreadLocal<@Nullable String> JUST_LOADED = new ThreadLocal<>();
  private static final Map<String, Long> FINGERPRINTS = new ConcurrentHashMap<>();

  /** The file and key of each loaded value. */
  private static final WeakIdentityMap<String[]> ORIGINS = new WeakIdentityMap<>();

  /** The files behind each {@code Properties} and bundle. */
  private static final WeakIdentityMap<Set<String>> FILES = new WeakIdentityMap<>();

  private PropertyReads() {}

  public static void loading(Properties properties) {
    if (!(properties instanceof OwnCopy)) {
      BEFORE_LOAD.set(snapshot(properties));
    }
  }

  /** A stream does not say where it came from, so the file is recognized by its contents. */
  @SuppressWarnings({"ReferenceEquality", "StringConstructor"})
  public static void loaded(Properties properties) {
    Map<Object, Object> before = BEFORE_LOAD.get();
    if (before == null || properties instanceof OwnCopy) {
      return;
    }
    BEFORE_LOAD.remove();
    Map<Object, Object> added = snapshot(properties);
    added.entrySet().removeIf(entry -> before.get(entry.getKey()) == entry.getValue());
    String file = openedFileWith(fingerprint(added));
    JUST_LOADED.set(file);
    if (file == null) {
      return;
    }
    addFiles(properties, Set.of(file));
    for (Map.Entry<Object, Object> entry : added.entrySet()) {
      Object value = entry.getValue();
      if ("".equals(value)) {
        // The JDK may share one empty string among all its users.
        value = new String("");
        properties.replace(entry.getKey(), value);
      }
      ORIGINS.put(value, new String[] {file, entry.getKey().toString()});
    }
    KeyEvents.report(KeyEvents.FOLLOWED, file, 0, "");
  }

  public static void copied(Properties properties, Object from) {
    Set<String> files = FILES.get(from);
    // The JDK asks the system properties for countless keys.
    if (files != null && !isSystem(properties)) {
      addFiles(properties, files);
    }
  }

  public static void bundleCreated(Object bundle) {
    String file = JUST_LOADED.get();
    if (file != null) {
      FILES.put(bundle, Set.of(file));
    }
  }

  public static void read(@Nullable Object value, Object properties, Object key) {
    if (value != null) {
      found(KeyEvents.READ, value);
      return;
    }
    Set<String> files = FILES.get(properties);
    if (files != null && !isSystem(properties)) {
      report(
          KeyEvents.calledByProject() ? KeyEvents.MISSING : KeyEvents.MISSING_IN_FRAMEWORK,
          files,
          key);
    }
  }

  /** For a getter whose result may be its caller's default. */
  public static void asked(Properties properties, Object key) {
    properties.get(key);
  }

  public static void readFromBundle(@Nullable Object value, Object bundle, Object key) {
    if (value != null) {
      found(KeyEvents.READ_FROM_BUNDLE, value);
    } else {
      report(KeyEvents.MISSING, FILES.get(bundle), key);
    }
  }

  /** Once the entries are in a map of the project's own, single reads are out of sight. */
  public static void iterated(Object properties) {
    Set<String> files = FILES.get(properties);
    if (files != null
        && KeyEvents.calledByProject(
            "java.util.Properties#putAll",
            "java.util.Properties#stringPropertyNames",
            "java.util.Properties#propertyNames",
            "java.util.PropertyResourceBundle#<init>",
            "io.github.pitestfl.probe.PropertyReads#snapshot")) {
      report(KeyEvents.ALL_READ, files, "");
    }
  }

  private static void found(char kind, Object value) {
    String[] origin = ORIGINS.get(value);
    if (origin != null) {
      KeyEvents.report(kind, origin[0], 0, origin[1]);
    }
  }

  private static void report(char kind, @Nullable Set<String> files, Object key) {
    for (String file : files == null ? Collections.<String>emptySet() : files) {
      KeyEvents.report(kind, file, 0, String.valueOf(key));
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSystem(Object properties) {
    return properties == System.getProperties();
  }

  private static void addFiles(Object properties, Set<String> files) {
    Set<String> all = new TreeSet<>(files);
    Set<String> known = FILES.get(properties);
    if (known != null) {
      all.addAll(known);
    }
    FILES.put(properties, all);
  }

  private static Map<Object, Object> snapshot(Properties properties) {
    return new HashMap<>(properties);
  }

  private static @Nullable String openedFileWith(long fingerprint) {
    for (String file : ConfigFiles.openedLatestFirst()) {
      if (fingerprint != 0
          && FINGERPRINTS.computeIfAbsent(file, PropertyReads::fingerprintOf) == fingerprint) {
        return file;
      }
    }
    return null;
  }

  private static long fingerprintOf(String file) {
    Properties properties = new OwnCopy();
    try {
      byte[] bytes = ConfigFiles.bytes(file);
      if (ConfigFiles.endsWith(file, ".properties")) {
        properties.load(new ByteArrayInputStream(bytes));
      } else if (new String(bytes, StandardCharsets.ISO_8859_1).contains("<properties")) {
        properties.loadFromXML(new ByteArrayInputStream(bytes));
      }
    } catch (IOException | IllegalArgumentException e) {
      // Malformed, so it is not what was just loaded.
      return 0;
    }
    return fingerprint(properties);
  }

  /** Of the ASCII characters alone, so that it does not depend on the reader's charset. */
  private static long fingerprint(Map<Object, Object> entries) {
    long sum = 0;
    for (Map.Entry<Object, Object> entry : entries.entrySet()) {
      long hash =
          (entry.getKey() + "=" + entry.getValue())
              .chars()
              .filter(c -> c < 128)
              .asLongStream()
              .reduce(1, (h, c) -> h * 1_000_003 + c);
      sum += hash ^ ((hash * hash) >>> 17);
    }
    return sum;
  }

  /** Marks the loads that this class makes itself. */
  @SuppressWarnings("serial")
  private static final class OwnCopy extends Properties {}
}
