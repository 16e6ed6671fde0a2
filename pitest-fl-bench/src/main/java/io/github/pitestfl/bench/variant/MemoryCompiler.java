package io.github.pitestfl.bench.variant;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import io.github.pitestfl.bench.common.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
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
  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;
  private final List<String> options;

  /**
   * @param classes by internal name; empty if there is an error
   * @param error the compiler's first, or null
   */
  public record Result(Map<String, byte[]> classes, @Nullable String error) {}

  public MemoryCompiler(List<Path> classPath, int javaVersion) throws IOException {
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new Refusal("this Java runtime has no compiler; run the jar with a JDK");
    }
    files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    // Not --release, which opens the JDK's API archive anew for each variant; no mutation adds a
    // call.
    String version = Integer.toString(javaVersion);
    options =
        List.of(
            "-g", "-proc:none", "-nowarn", "-Xlint:none", "-source", version, "-target", version);
  }

  public Result compile(String name, String text) {
    Map<String, byte[]> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    task(name, text, classes, diagnostics).call();
    return firstError(diagnostics)
        .map(error -> new Result(Map.of(), error))
        .orElse(new Result(classes, null));
  }

  /**
   * Where the file adds, divides or compares numbers, as opposed to strings and objects. Empty if
   * it does not compile.
   */
  Optional<Set<Span>> numericOperations(String name, String text) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(name, text, new TreeMap<>(), diagnostics);
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      return firstError(diagnostics).isPresent()
          ? Optional.empty()
          : Optional.of(NumericOperations.in(unit, Trees.instance(task)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<String> firstError(DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .flatMap(error -> error.getMessage(Locale.ROOT).lines().findFirst());
  }

  private JavacTask task(
      String name,
      String text,
      Map<String, byte[]> classes,
      DiagnosticCollector<JavaFileObject> diagnostics) {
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
    return (JavacTask)
        compiler.getTask(
            Writer.nullWriter(), collecting, diagnostics, options, null, List.of(source));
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
