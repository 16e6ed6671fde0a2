package io.github.pitestfl.localize;

import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.patch.Patcher;
import io.github.pitestfl.runner.Jit;
import io.github.pitestfl.runner.Parallel;
import io.github.pitestfl.source.Sources;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Work that the run will need, done on a spare core while the suite runs. */
final class Preparation implements AutoCloseable {
  private static final int MOST_FILES = 40;

  private final Program program;
  private final Sources sources;
  private final Patcher patcher;
  private final Set<String> parsed = new HashSet<>();
  private final ExecutorService background = Executors.newSingleThreadExecutor(Parallel::daemon);

  private boolean red;

  Preparation(Program program, Sources sources, Patcher patcher) {
    this.program = program;
    this.sources = sources;
    this.patcher = patcher;
  }

  void onTest(Baseline.Test test) {
    if (test.verdict().isFailure()) {
      if (!red) {
        red = true;
        Jit.holdBackForAWhile();
      }
      test.path()
          .blocks()
          .mapToObj(block -> program.block(block).className())
          .filter(name -> parsed.size() < MOST_FILES && parsed.add(name))
          .forEach(
              name ->
                  background.execute(
                      () -> sources.parse(sources.fileOf(program.classes().tree(name)))));
      test.path()
          .blocks()
          .limit(1)
          .mapToObj(block -> program.block(block).className())
          .forEach(name -> background.execute(() -> patcher.warmUp(program.classes().tree(name))));
    }
  }

  @Override
  public void close() {
    background.shutdownNow();
  }
}
