package io.github.pitestfl.patch;

import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Parallel;
import io.github.pitestfl.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Compiles edited files as the build compiled them. It has its own thread, so that it can start
 * while the suite runs and nobody has to wait for it longer than they want to.
 */
final class Recompiler implements AutoCloseable {
  private static final int VERSION_OF_JAVA_0 = 44;

  /** Uses the parts of the compiler that most files need. */
  private static final String WARM_UP =
      """
      class WarmUp {
        static <T> String run(java.util.List<T> items, int limit) throws Exception {
          StringBuilder text = new StringBuilder();
          for (T item : items) {
            try {
              text.append(limit > 0 && item != null ? "a" + item : 'b');
            } catch (RuntimeException e) {
              throw new Exception(e);
            }
          }
          items.forEach(item -> text.append(java.util.Arrays.asList(limit, 1)));
          return text.toString();
        }
      }
      """;

  private final Supplier<Optional<MemoryCompiler>> opener;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Parallel::daemon);
  private final Map<List<Object>, CompletableFuture<Optional<MemoryCompiler.Result>>> originals =
      new HashMap<>();
  private @Nullable CompletableFuture<Optional<MemoryCompiler>> compiler;

  Recompiler(List<Path> classPath) {
    this(() -> MemoryCompiler.open(classPath));
  }

  Recompiler(Supplier<Optional<MemoryCompiler>> opener) {
    this.opener = opener;
  }

  /** Loads the compiler's classes. Only the first call does anything. */
  @SuppressWarnings("FutureReturnValueIgnored") // A real compilation would report the same problem.
  synchronized void warmUp(ClassNode like) {
    if (compiler == null && !thread.isShutdown()) {
      start("WarmUp.java", WARM_UP, options(like, true));
    }
  }

  /**
   * @param old a class that the build made of the file
   * @return the class files by internal name; empty where the edit does not compile
   */
  Optional<Map<String, byte[]>> compile(ClassNode old, Draft draft, Deadline deadline)
      throws NoPatch {
    String name = Sources.fileNameOf(old);
    String error = null;
    // A build with -source and -target may use more of the JDK than --release allows.
    for (boolean strict : new boolean[] {true, false}) {
      List<String> options = options(old, strict);
      MemoryCompiler.Result edited = await(start(name, draft.text(), options), deadline);
      if (edited.error() == null) {
        return Optional.of(edited.classes());
      }
      error = unchanged(name, draft.source().whole(), options, deadline).error();
      if (error == null) {
        return Optional.empty();
      }
    }
    throw new NoPatch("the file does not compile without the build's own settings (" + error + ")");
  }

  private MemoryCompiler.Result unchanged(
      String name, String text, List<String> options, Deadline deadline) throws NoPatch {
    return await(
        originals.computeIfAbsent(List.of(text, options), key -> start(name, text, options)),
        deadline);
  }

  static List<String> options(ClassNode old, boolean strict) {
    String release = String.valueOf((old.version & 0xFFFF) - VERSION_OF_JAVA_0);
    List<String> options =
        new ArrayList<>(
            strict
                ? List.of("--release", release)
                : List.of("-source", release, "-target", release));
    if ((old.version & Opcodes.V_PREVIEW) == Opcodes.V_PREVIEW) {
      options.add("--enable-preview");
    }
    if (old.methods.stream().anyMatch(method -> method.parameters != null)) {
      options.add("-parameters");
    }
    return options;
  }

  private synchronized CompletableFuture<Optional<MemoryCompiler.Result>> start(
      String name, String text, List<String> options) {
    if (compiler == null) {
      compiler = CompletableFuture.supplyAsync(opener, thread);
    }
    return compiler.thenApplyAsync(
        opened -> opened.map(javac -> javac.compile(name, text, options)), thread);
  }

  private static MemoryCompiler.Result await(
      CompletableFuture<Optional<MemoryCompiler.Result>> result, Deadline deadline) throws NoPatch {
    try {
      return result
          .get(deadline.millisLeft(), TimeUnit.MILLISECONDS)
          .orElseThrow(() -> new NoPatch("this Java runtime has no compiler; run Maven on a JDK"));
    } catch (TimeoutException late) {
      throw NoPatch.outOfTime();
    } catch (ExecutionException e) {
      // As for a release that only the toolchain's compiler knows.
      throw new NoPatch("the compiler of Maven's own JDK gave up (" + e.getCause() + ")", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new NoPatch("the run was interrupted", e);
    }
  }

  /** Does not wait for a compilation that is under way. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The files were only read.
  public synchronized void close() {
    if (compiler != null) {
      CompletableFuture<Optional<MemoryCompiler>> opening = compiler;
      thread.submit(
          () -> {
            if (opening.join().isPresent()) {
              opening.join().get().close();
            }
            return null;
          });
    }
    thread.shutdown();
  }
}
