package io.github.pitestfl.runner;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs one task for each worker, each on its own thread. */
public final class Parallel {
  private Parallel() {}

  public static <T, R> List<R> map(List<T> items, Function<T, R> task) {
    List<CompletableFuture<R>> results =
        items.stream().map(item -> start(() -> task.apply(item))).toList();
    return results.stream().map(Parallel::await).toList();
  }

  public static <R> CompletableFuture<R> start(Supplier<R> task) {
    return CompletableFuture.supplyAsync(task, job -> daemon(job).start());
  }

  public static Thread daemon(Runnable job) {
    Thread thread = new Thread(job, "pitest-fl");
    thread.setDaemon(true);
    return thread;
  }

  /** Throws what the task threw, so that its message reaches the user. */
  public static <R> R await(CompletableFuture<R> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
