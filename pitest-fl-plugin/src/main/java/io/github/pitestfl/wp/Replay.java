package io.github.pitestfl.wp;

import java.util.List;
import java.util.Map;

/** Runs tests again on instrumented classes. */
public interface Replay {
  boolean isAffordable(int test);

  /**
   * Runs tests in a fresh class loader, which they may share.
   *
   * @param replacedClasses class files to load in place of the originals, by internal name
   * @return what {@link io.github.pitestfl.probe.Recorder#drain()} gave after each test, in their
   *     order; empty for one that ran away
   */
  List<List<Object>> runAll(List<Integer> tests, Map<String, byte[]> replacedClasses);
}
