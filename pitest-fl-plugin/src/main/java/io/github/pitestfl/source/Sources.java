package io.github.pitestfl.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** Finds, reads and parses files on demand. A file is named by its path from the module. */
public final class Sources {
  private static final Pattern CONFIGURATION = Pattern.compile("(?i).*\\.(properties|ya?ml|xml)");

  private final Path module;
  private final List<Path> roots;
  private final Charset charset;
  private final Map<String, Optional<String>> texts = new ConcurrentHashMap<>();
  private final Map<String, Optional<List<String>>> lines = new ConcurrentHashMap<>();
  private final Map<String, Optional<CompilationUnit>> trees = new ConcurrentHashMap<>();

  public Sources(Path module, List<Path> roots, Charset charset) {
    this.module = module.toAbsolutePath().normalize();
    this.roots = List.copyOf(roots);
    this.charset = charset;
  }

  public Path module() {
    return module;
  }

  public List<Path> roots() {
    return roots.stream().map(module::resolve).toList();
  }

  /** Configuration files do not follow the encoding of the build. */
  public Charset charsetOf(String file) {
    return CONFIGURATION.matcher(file).matches()
        ? bytes(file).map(Sources::charsetOfConfiguration).orElse(charset)
        : charset;
  }

  /** UTF-8 where the bytes are valid in it, else ISO-8859-1: the rule of {@code ResourceBundle}. */
  public static Charset charsetOfConfiguration(byte[] bytes) {
    return Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8)) ? UTF_8 : ISO_8859_1;
  }

  /** The root of the git checkout that holds the module, or the module outside of one. */
  public Path repository() {
    return Stream.iterate(module, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .findFirst()
        .orElse(module);
  }

  /** The name by which git knows a file. */
  public String repositoryPath(String file) {
    return repository()
        .relativize(module.resolve(file).normalize())
        .toString()
        .replace(File.separatorChar, '/');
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

  public String fileOf(ClassNode type) {
    return locate(type.name, fileNameOf(type));
  }

  /** Without its folder. A class that does not say is taken to follow Java's convention. */
  public static String fileNameOf(ClassNode type) {
    return Objects.requireNonNullElseGet(
        type.sourceFile, () -> type.name.replaceAll(".*/|\\$.*", "") + ".java");
  }

  /** Empty where the file is missing. Bytes that the charset cannot decode become U+FFFD. */
  public Optional<String> text(String file) {
    return texts.computeIfAbsent(file, this::read);
  }

  public Optional<List<String>> lines(String file) {
    return lines.computeIfAbsent(file, name -> text(name).map(text -> text.lines().toList()));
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
    return bytes(file).map(bytes -> new String(bytes, charsetOf(file)));
  }

  private Optional<byte[]> bytes(String file) {
    Path path = module.resolve(file);
    if (!Files.isRegularFile(path)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Files.readAllBytes(path));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }
}
