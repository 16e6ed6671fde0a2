package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.localize.Options;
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
  static final Feature FEATURE =
      Feature.named("fl")
          .withOnByDefault(true)
          .withOrder(Integer.MAX_VALUE)
          .withDescription("Localizes the fault when tests fail");

  static final ThreadLocal<@Nullable Handover> RED = new ThreadLocal<>();

  /** Set where our own run of the suite found it green. */
  static final ThreadLocal<@Nullable Boolean> GREEN = new ThreadLocal<>();

  static void print(String line) {
    System.out.println("[pitest-fl] " + line);
  }
}
