package io.github.pitestfl.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The events of one call of the {@link Recorder}'s subject. An object is named after the path by
 * which it was first reached, so like inputs of different calls get like names.
 */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
final class Recording {
  private static final int MAX_CELLS = 2_000;
  private static final int MAX_ELEMENTS = 256;
  private static final int MAX_TEXT = 1_000;
  private static final Set<Class<?>> BOXES =
      Set.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  private final ArrayList<Object[]> events = new ArrayList<>();
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
  private final Deque<Object> unread = new ArrayDeque<>();
  private final Thread thread = Thread.currentThread();
  private final ClassLoader loader;
  private final Writes writes;
  private boolean started;
  private int depth;
  private int cells;

  Recording(ClassLoader loader, Writes writes) {
    this.loader = loader;
    this.writes = writes;
  }

  List<Object[]> events() {
    return events;
  }

  boolean isListening() {
    return started && thread.equals(Thread.currentThread());
  }

  void snapshot(@Nullable Object receiver, Object[] arguments, String[] classes) {
    add(Recorder.CELL, Recorder.ARGUMENTS, "this", encode(receiver, "this"), null);
    for (int i = 0; i < arguments.length; i++) {
      add(Recorder.CELL, Recorder.ARGUMENTS, "" + i, encode(arguments[i], "argument" + i), null);
    }
    readAll();
    for (String name : classes) {
      try {
        Class<?> type = Class.forName(name.replace('/', '.'), true, loader);
        readFields(type, name, type, true);
      } catch (ClassNotFoundException | LinkageError unusable) {
        // Its fields stay unknown to the analysis.
      }
    }
    readAll();
    started = true;
  }

  void enter(String owner, String name, String descriptor) {
    depth++;
    add(Recorder.ENTER, owner, name, descriptor);
  }

  /** Returns whether it was the subject that ended. */
  boolean leave(String how, @Nullable Object value) {
    add(how, read(value));
    return --depth == 0;
  }

  void observed(String name, int line, @Nullable Object value) {
    add(Recorder.OBSERVED, name, line, read(value));
  }

  static boolean isPlain(@Nullable Object value) {
    return value == null
        || BOXES.contains(value.getClass())
        || (value instanceof String && ((String) value).length() <= MAX_TEXT);
  }

  /** The value as it is drained. An enum constant has its own name, another object the given. */
  static @Nullable Object plain(@Nullable Object value, String name) {
    if (value instanceof Enum) {
      Enum<?> constant = (Enum<?>) value;
      return new String[] {internalName(constant.getDeclaringClass()) + "." + constant.name()};
    }
    return isPlain(value) ? value : new String[] {name};
  }

  private @Nullable Object read(@Nullable Object value) {
    if (events.size() > Recorder.MAX_EVENTS) {
      return null;
    }
    Object encoded = encode(value, "#" + names.size());
    readAll();
    return encoded;
  }

  private @Nullable Object encode(@Nullable Object value, String path) {
    if (value == null) {
      return null;
    }
    Object encoded = plain(value, names.getOrDefault(value, path));
    if (encoded instanceof String[] && names.putIfAbsent(value, ((String[]) encoded)[0]) == null) {
      unread.add(value);
    }
    return encoded;
  }

  private void readAll() {
    for (Object object = unread.poll(); object != null; object = unread.poll()) {
      String name = String.valueOf(names.get(object));
      Class<?> type = object.getClass();
      add(Recorder.TYPE, name, internalName(type));
      if (type.isArray()) {
        int length = Array.getLength(object);
        add(Recorder.CELL, name, "length", length, null);
        for (int i = 0; i < Math.min(length, MAX_ELEMENTS); i++) {
          cell(object, name, i, Array.get(object, i));
        }
      }
      for (; type != null && type.getClassLoader() == loader; type = type.getSuperclass()) {
        readFields(object, name, type, false);
      }
    }
  }

  private void readFields(Object holder, String name, Class<?> type, boolean statics) {
    try {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) == statics && field.trySetAccessible()) {
          cell(holder, name, field.getName(), field.get(holder));
        }
      }
    } catch (IllegalAccessException | LinkageError unreadable) {
      // Its fields stay unknown to the analysis.
    }
  }

  private void cell(Object holder, String name, Object key, @Nullable Object value) {
    if (cells++ < MAX_CELLS) {
      Object encoded = encode(value, name + "." + key);
      add(Recorder.CELL, name, key.toString(), encoded, writes.placeOf(holder, key, value));
    }
  }

  private void add(@Nullable Object... event) {
    if (events.size() < Recorder.MAX_EVENTS) {
      events.add(event);
    } else if (events.size() == Recorder.MAX_EVENTS) {
      events.add(new Object[] {Recorder.OVERFLOW});
    }
  }

  private static String internalName(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
