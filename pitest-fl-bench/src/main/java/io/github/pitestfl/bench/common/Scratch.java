package io.github.pitestfl.bench.common;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A temporary directory that is removed on closing, or when the command is interrupted. */
public final class Scratch implements AutoCloseable {
  private final Path path = Files.createTempDirectory("pitest-fl-bench").toRealPath();
  private final Thread onExit = new Thread(() -> FileUtils.deleteQuietly(path.toFile()));

  public Scratch() throws IOException {
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    Folders.delete(path);
    Runtime.getRuntime().removeShutdownHook(onExit);
  }
}
