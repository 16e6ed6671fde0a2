package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes exceptions in bounded text. */
final class Throwables {
  private static final int LONGEST_TEXT = 2000;
  private static final int MOST_FRAMES = 60;
  private static final int MOST_CAUSES = 8;
  private static final List<String> NOT_THE_USERS =
      List.of(
          "org.junit.",
          "junit.",
          "org.testng.",
          "jdk.internal.reflect.",
          "java.lang.reflect.",
          "java.util.ArrayList",
          "io.github.pitestfl.worker.",
          "io.github.pitestfl.probe.");

  private Throwables() {}

  static Thrown name(Throwable thrown) {
    return new Thrown(thrown.getClass().getName(), message(thrown), "", null, null);
  }

  static Thrown describe(Throwable thrown) {
    StringBuilder frames = new StringBuilder();
    Throwable each = thrown;
    for (int causes = 0; each != null && causes < MOST_CAUSES; causes++) {
      frames.insert(0, frames(each.getStackTrace()));
      each = each.getCause();
    }
    return new Thrown(
        thrown.getClass().getName(),
        message(thrown),
        frames.toString(),
        value(thrown, "getExpected"),
        value(thrown, "getActual"));
  }

  /** Of a deep stack, both ends are kept: where it threw, and the line of the test. */
  static String frames(StackTraceElement[] stack) {
    List<StackTraceElement> kept = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      if (isTheUsers(frame.getClassName())) {
        kept.add(frame);
      }
    }
    if (kept.size() > MOST_FRAMES) {
      kept.subList(MOST_FRAMES / 2, kept.size() - MOST_FRAMES / 2).clear();
    }
    StringBuilder text = new StringBuilder();
    for (StackTraceElement frame : kept) {
      text.append(frame.getClassName()).append('\t').append(frame.getMethodName());
      text.append('\t').append(frame.getLineNumber()).append('\n');
    }
    return text.toString();
  }

  /** For errors of the worker itself. */
  static String story(Throwable thrown) {
    Throwable cause = thrown.getCause();
    String own =
        thrown instanceof IllegalStateException ? message(thrown) : bounded(thrown.toString());
    return cause == null ? own : own + ", caused by " + story(cause);
  }

  private static boolean isTheUsers(String className) {
    for (String prefix : NOT_THE_USERS) {
      if (className.startsWith(prefix)) {
        return false;
      }
    }
    return true;
  }

  private static String message(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      Throwable cause = thrown.getCause();
      return bounded(
          message == null && cause != null ? cause.toString() : Objects.toString(message, ""));
    } catch (RuntimeException | Error fromTheProject) {
      return "";
    }
  }

  /** JUnit 4's comparison failures and OpenTest4J's hold the values that messages abbreviate. */
  private static @Nullable String value(Throwable thrown, String getter) {
    if (!(thrown instanceof AssertionError) || thrown.getClass() == AssertionError.class) {
      return null;
    }
    try {
      Object value = thrown.getClass().getMethod(getter).invoke(thrown);
      if (value != null && !(value instanceof String)) {
        value = value.getClass().getMethod("getStringRepresentation").invoke(value);
      }
      return value == null ? null : bounded(value.toString());
    } catch (ReflectiveOperationException hasNone) {
      return null;
    }
  }

  private static String bounded(String text) {
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
  }
}
