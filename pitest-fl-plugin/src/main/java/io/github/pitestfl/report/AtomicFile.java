package io.github.pitestfl.report;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file so that a reader sees all of it or none of it. */
final class AtomicFile {
  /** Writes a file's content piece by piece. */
  interface Content<T> {
    void writeTo(T out) throws IOException;
  }

  private AtomicFile() {}

  static void write(Path file, String text) {
    stream(file, out -> out.write(text));
  }

  static void write(Path file, byte[] bytes) {
    replace(file, out -> out.write(bytes));
  }

  /** For a text that may be too large to hold in memory. */
  static void stream(Path file, Content<Writer> text) {
    replace(
        file,
        bytes -> {
          // Not Files.newBufferedWriter, which refuses the lone surrogates that a message may hold.
          Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
          text.writeTo(out);
          out.flush();
        });
  }

  private static void replace(Path file, Content<OutputStream> content) {
    // Not createTempFile, whose result only its owner may read.
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      try (OutputStream out = Files.newOutputStream(partial)) {
        content.writeTo(out);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write " + file + ". Check that its folder is writable and the disk has room.", e);
    }
  }
}
