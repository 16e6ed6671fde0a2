package io.github.pitestfl.report;

import com.google.gson.JsonParseException;
import io.github.pitestfl.evidence.Evidence;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves and loads {@code evidence.json}. */
public final class EvidenceFile {
  public static final String NAME = "evidence.json";

  private record Header(int formatVersion) {}

  private EvidenceFile() {}

  public static void write(Evidence evidence, Path file) {
    AtomicFile.stream(
        file,
        out ->
            Json.COMPACT
                .getAdapter(Evidence.class)
                .write(Json.COMPACT.newJsonWriter(out), evidence));
  }

  /**
   * @throws IllegalArgumentException if the file is not evidence in a format that we know
   */
  public static Evidence read(Path file) {
    try {
      String json = Files.readString(file);
      // The version comes first, since a newer file need not fit today's records.
      Header header = Json.COMPACT.fromJson(json, Header.class);
      int version = header == null ? 0 : header.formatVersion();
      if (version > Evidence.FORMAT_VERSION) {
        throw new IllegalArgumentException(
            "%s has formatVersion %s, and this pitest-fl reads up to %s. Upgrade pitest-fl."
                .formatted(file, version, Evidence.FORMAT_VERSION));
      }
      Evidence evidence = Json.COMPACT.fromJson(json, Evidence.class);
      if (version < 1 || evidence.sites() == null) {
        throw new JsonParseException("it has no formatVersion or no sites");
      }
      return evidence;
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(
          "%s is not an evidence file (%s). Run the localizer again to make a new one."
              .formatted(file, Text.firstLine(String.valueOf(e.getMessage()))),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }
}
