package io.github.pitestfl.bench.common;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Records to and from JSON. */
public final class Json {
  private static final Gson COMPACT = new GsonBuilder().disableHtmlEscaping().create();
  private static final Gson PRETTY = COMPACT.newBuilder().setPrettyPrinting().create();

  private Json() {}

  public static <T> T read(Path file, Class<T> type) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new Refusal(file + " does not exist");
    }
    try {
      return parse(Files.readString(file), type);
    } catch (JsonParseException e) {
      throw new Refusal(file + " is not in the expected format: " + e.getMessage(), e);
    }
  }

  public static <T> T parse(String json, Class<T> type) {
    T value = COMPACT.fromJson(json, type);
    if (value == null) {
      throw new JsonParseException("it is empty");
    }
    return value;
  }

  /** Leaves the whole file or none, so that an interrupted command can resume. */
  public static void write(Path file, Object value) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    Files.writeString(partial, PRETTY.toJson(value) + "\n");
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  public static String line(Object value) {
    return COMPACT.toJson(value);
  }
}
