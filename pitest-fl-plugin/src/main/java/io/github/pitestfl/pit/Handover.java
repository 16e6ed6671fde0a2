package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.localize.Options;
import io.github.pitestfl.localize.Publication;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pitest.plugin.Feature;

/**
 * Carries a run's result from one extension point to the next. PIT gives them no shared object, and
 * modules that build in parallel share these classes, but each has its own thread.
 *
 * @param reportDirectory PIT's, for this run
 */
record Handover(Localization localization, Options options, Path reportDirectory) {
  static final ThreadLocal<@Nullable Handover> RED = new ThreadLocal<>();

  /** Set where our own run of the suite found it green. */
  static final ThreadLocal<@Nullable Boolean> GREEN = new ThreadLocal<>();

  /** The first thing that any release of PIT asks of an extension. */
  static Feature feature() {
    PitRelease.current().requireSupported();
    return Feature.named("fl")
        .withOnByDefault(true)
        .withOrder(Integer.MAX_VALUE)
        .withDescription("Localizes the fault when tests fail");
  }

  /** Writes our reports, and fails the build unless the user said otherwise. */
  void conclude() {
    String verdict = Publication.publish(localization, reportDirectory);
    if (options.failBuild()) {
      throw new TestsFailedException(verdict);
    }
  }

  /** Tests fail, so the build does. */
  private static final class TestsFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TestsFailedException(String message) {
      super(message, null, false, false);
    }
  }
}
