package io.github.pitestfl.bench.variant;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.patch.MemoryCompiler;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Compiles the variants of a project's files. Not thread-safe. */
public final class VariantCompiler implements Closeable {
  private final MemoryCompiler compiler;
  private final List<String> options;

  public VariantCompiler(List<Path> classPath, int javaVersion) {
    compiler =
        MemoryCompiler.open(classPath)
            .orElseThrow(
                () -> new Refusal("this Java runtime has no compiler; run the jar with a JDK"));
    // Not --release, which opens the JDK's API archive anew for each variant; no mutation adds a
    // call.
    String version = Integer.toString(javaVersion);
    options = List.of("-source", version, "-target", version);
  }

  public MemoryCompiler.Result compile(String name, String text) {
    return compiler.compile(name, text, options);
  }

  /**
   * Where the file adds, divides or compares numbers, as opposed to strings and objects. Empty if
   * it does not compile.
   */
  Optional<Set<Span>> numericOperations(String name, String text) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = (JavacTask) compiler.task(name, text, options, new TreeMap<>(), diagnostics);
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      return MemoryCompiler.firstError(diagnostics).isPresent()
          ? Optional.empty()
          : Optional.of(NumericOperations.in(unit, Trees.instance(task)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    compiler.close();
  }
}
