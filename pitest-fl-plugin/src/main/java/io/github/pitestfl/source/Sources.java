package io.github.pitestfl.source;

import java.nio.charset.Charset;
import java.util.concurrent.ConcurrentHashMap;
import java.io.File;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.io.UncheckedIOException;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;

/** Finds, reads and parses files on demand. A file is named by its path from the module. */
public final class Sources {
  private final Path module;
  private final List<Path> roots;
  private final Charset charset;
  private final Map<String, Optional<String>> texts = new ConcurrentHashMap<>();
  private final Map<String, Optional<CompilationUnit>> trees = new ConcurrentHashMap<>();

  public Sources(Path module, List<Path> roots, Charset charset) {
    this.module = module.toAbsolutePath().normalize();
    this.roots = List.copyOf(roots);
    this.charset = charset;
  }

  public Path module() {
    return module;
  }

  public Charset charset() {
    return charset;
  }

  /** The name by which evidence and reports know a file. */
  public String nameOf(Path file) {
    return module
        .relativize(module.resolve(file).normalize())
        .toString()
        .replace(File.separatorChar, '/');
  }

  /**
   * The file that a class was compiled from. Where no root has it, the place where it would be.
   *
   * @param className binary or internal name
   * @param sourceFile the class file's {@code SourceFile} attribute
   */
  public String locate(String className, String sourceFile) {
    String internal = className.replace('.', '/');
    String inPackage = internal.substring(0, internal.lastIndexOf('/') + 1) + sourceFile;
    // Kotlin's convention leaves the common package out of the folders.
    return Stream.of(inPackage, sourceFile)
        .flatMap(name -> roots.stream().map(root -> module.resolve(root).resolve(name)))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(this::nameOf)
        .orElse("src/main/java/" + inPackage);
  }

  /** Empty where the file is missing. Bytes that the charset cannot decode become U+FFFD. */
  public Optional<String> text(String file) {
    return texts.computeIfAbsent(file, this::read);
  }

  public Optional<List<String>> lines(String file) {
    return text(file).map(text -> text.lines().toList());
  }

  /** Empty where the file is missing or is not Java that the parser knows. Do not modify it. */
  public Optional<CompilationUnit> parse(String file) {
    if (!file.endsWith(".java")) {
      return Optional.empty();
    }
    return trees.computeIfAbsent(file, name -> text(name).flatMap(Sources::parseText));
  }

  /** A tree of the caller's own, which it may modify. */
  public static Optional<CompilationUnit> parseText(String text) {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(text);
    return result.isSuccessful() ? result.getResult() : Optional.empty();
  }

  private Optional<String> read(String file) {
    Path path = module.resolve(file);
    if (!Files.isRegularFile(path)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new String(Files.readAllBytes(path), charset));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }
}
