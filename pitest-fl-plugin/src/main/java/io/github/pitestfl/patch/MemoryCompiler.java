package io.github.pitestfl.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one source text at a time against a project's classes, without touching the disk. Not
 * thread-safe.
 */
public final class MemoryCompiler implements Closeable {
  /** Annotation processors could write files. */
  private static final List<String> ALWAYS = List.of("-g", "-proc:none", "-nowarn", "-Xlint:none");

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;

  /**
   * @param classes by internal name; empty if there is an error
   * @param error the compiler's first, or null
   */
  public record Result(Map<String, byte[]> classes, @Nullable String error) {}

  private MemoryCompiler(JavaCompiler compiler, List<Path> classPath) {
    this.compiler = compiler;
    files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty where this Java runtime has no compiler. */
  public static Optional<MemoryCompiler> open(List<Path> classPath) {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
        .map(compiler -> new MemoryCompiler(compiler, classPath));
  }

  /**
   * @param name the file's, which must fit its public class
   */
  public Result compile(String name, String text, List<String> options) {
    Map<String, byte[]> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    task(name, text, options, classes, diagnostics).call();
    return firstError(diagnostics)
        .map(error -> new Result(Map.of(), error))
        .orElse(new Result(classes, null));
  }

  public static Optional<String> firstError(DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .flatMap(error -> error.getMessage(Locale.ROOT).lines().findFirst());
  }

  /**
   * @param classes receives the class files
   */
  public JavaCompiler.CompilationTask task(
      String name,
      String text,
      List<String> options,
      Map<String, byte[]> classes,
      DiagnosticListener<JavaFileObject> diagnostics) {
    JavaFileObject source =
        new SimpleJavaFileObject(Path.of(name).toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    JavaFileManager collecting =
        new ForwardingJavaFileManager<JavaFileManager>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new ClassOutput(className.replace('.', '/'), classes);
          }
        };
    List<String> all = new ArrayList<>(ALWAYS);
    all.addAll(options);
    return compiler.getTask(
        Writer.nullWriter(), collecting, diagnostics, all, null, List.of(source));
  }

  @Override
  public void close() throws IOException {
    files.close();
  }

  private static final class ClassOutput extends SimpleJavaFileObject {
    private final String className;
    private final Map<String, byte[]> classes;

    ClassOutput(String className, Map<String, byte[]> classes) {
      super(URI.create("memory:/output.class"), JavaFileObject.Kind.CLASS);
      this.className = className;
      this.classes = classes;
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          classes.put(className, toByteArray());
        }
      };
    }
  }
}
