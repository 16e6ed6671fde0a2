package io.github.pitestfl.wp;

import java.util.List;
import java.util.Map;

/** Runs tests again on instrumented classes. */
public interface Replay {

  /**
   * Runs one test alone in a fresh class loader.
   *
   * @param replacedClasses class files to load in place of the originals, by internal name
   * @return what {@link io.github.pitestfl.probe.Recorder#drain()} gave after the test; empty if
   *     the test ran away
   */
  List<Object> run(int test, Map<String, byte[]> replacedClasses);

  /** What each of the tests recorded, in their order. They may share one fresh class loader. */
  default List<List<Object>> runAll(List<Integer> tests, Map<String, byte[]> replacedClasses) {
    return tests.stream().map(test -> run(test, replacedClasses)).toList();
  }
}
