package io.github.pitestfl.config;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Hook;
import io.github.pitestfl.protocol.Folders;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A module's configuration files, for the length of one run. Closing it deletes its copies. */
public final class Configuration implements AutoCloseable {
  private final Sources sources;
  private final List<ConfigFile> files;
  private @Nullable Path scratch;
  private @Nullable Secrets secrets;

  public Configuration(Sources sources, List<Path> classPath) {
    this.sources = sources;
    this.files = Discovery.find(sources.module(), classPath);
  }

  /**
   * Where the module has no configuration file, the JDK is left alone and recording costs nothing.
   */
  public List<Hook> hooks() {
    List<String> watched =
        files.stream()
            .filter(file -> !Discovery.configuresTool(file))
            .map(file -> file.opened().toString())
            .toList();
    return List.of(
        new ReadHooks(
            watched.isEmpty() ? null : write(String.join("\n", watched), StandardCharsets.UTF_8)));
  }

  /** Hides the secrets in a piece of the user's text. */
  public UnaryOperator<String> mask() {
    return secrets();
  }

  public Keys keys(Dependents dependents, Classes classes) {
    Stream<String> names =
        files.isEmpty() || dependents.tokens().isEmpty()
            ? Stream.of()
            : Stream.concat(classes.codeNames().stream(), classes.testNames().stream());
    ProjectClasses project = new ProjectClasses(names.map(classes::copy).toList());
    Reads reads = new Reads(files, dependents, project);
    KeyMutants mutants = new KeyMutants(files, reads, project, secrets());
    return new Keys(this, reads, mutants, dependents, project);
  }

  synchronized Secrets secrets() {
    if (secrets == null) {
      List<Document> documents =
          files.stream()
              .flatMap(file -> Stream.of(file.asOpened(), file.asWritten()))
              .distinct()
              .toList();
      secrets = new Secrets(documents, name -> System.getenv().getOrDefault(name, ""));
    }
    return secrets;
  }

  Sources sources() {
    return sources;
  }

  /** From the module's real path, since the files are known by theirs. */
  String nameOf(ConfigFile file) {
    return sources.nameOf(Discovery.real(sources.module()).relativize(file.source()));
  }

  /** Into a folder that only this user can read: a copy holds the secrets of its original. */
  synchronized Path write(String text, Charset charset) {
    try {
      if (scratch == null) {
        scratch = Files.createTempDirectory("pitest-fl-config");
      }
      return Files.writeString(Files.createTempFile(scratch, "", ""), text, charset);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write to the temporary directory", e);
    }
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      Folders.delete(scratch);
    }
  }
}
