package io.github.pitestfl.evidence;

import org.jspecify.annotations.Nullable;

/**
 * One test on the unmutated program.
 *
 * @param id {@code Class#method}, with {@code [n]} after it for an invocation
 * @param path equal for tests that execute exactly the same blocks of project code
 * @param unsteady why the test's verdict cannot be trusted in experiments, if so
 */
public record TestCase(
    String id,
    Verdict verdict,
    long micros,
    int path,
    @Nullable Failure failure,
    @Nullable Unsteady unsteady) {

  /** No mutant is credited with fixing or breaking such a test. */
  public enum Unsteady {
    /** Gives different verdicts from run to run. */
    FLAKY,
    /** Gives one verdict in the suite and the other alone. */
    ORDER_DEPENDENT
  }

  public boolean isSteady() {
    return unsteady == null;
  }
}
