package io.github.pitestfl.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file as the tests open it, and the source file from which the build made it. */
final class ConfigFile {
  private final Path opened;
  private final Path source;
  private final boolean forTests;
  private @Nullable Document asOpened;
  private @Nullable Document asWritten;

  ConfigFile(Path opened, Path source, boolean forTests) {
    this.opened = opened;
    this.source = source;
    this.forTests = forTests;
  }

  Path opened() {
    return opened;
  }

  Path source() {
    return source;
  }

  String fileName() {
    return opened.getFileName().toString();
  }

  /** Whether it belongs to the tests, and so may as well be their input or expected output. */
  boolean forTests() {
    return forTests;
  }

  synchronized Document asOpened() {
    if (asOpened == null) {
      asOpened = Document.read(opened);
    }
    return asOpened;
  }

  synchronized Document asWritten() {
    if (asWritten == null) {
      asWritten = source.equals(opened) ? asOpened() : Document.read(source);
    }
    return asWritten;
  }

  /** The same definition in the source file. Filtering can change its value and move it. */
  Optional<Entry> written(Entry entry) {
    int occurrence = asOpened().definitions(entry.key()).indexOf(entry);
    List<Entry> candidates = asWritten().definitions(entry.key());
    return candidates.stream().skip(occurrence).findFirst();
  }

  int sourceLine(Entry entry) {
    return written(entry).map(asWritten()::lineOf).orElseGet(() -> asOpened().lineOf(entry));
  }
}
