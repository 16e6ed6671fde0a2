package io.github.pitestfl.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;

/** The JSON dialects of the reports. Null fields are left out in all of them. */
final class Json {
  static final Gson COMPACT = new GsonBuilder().disableHtmlEscaping().create();
  static final Gson READABLE = COMPACT.newBuilder().setPrettyPrinting().create();

  /** Escapes {@code <}, {@code >} and {@code &}, so that no value can end a script element. */
  static final Gson INSIDE_HTML = new Gson();

  private Json() {}
}
