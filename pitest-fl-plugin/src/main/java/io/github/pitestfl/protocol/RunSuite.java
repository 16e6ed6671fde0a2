package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Runs test classes as Surefire would. The worker answers with a {@link TestRef} as each test
 * starts, an {@link Outcome} as it ends, and at last a {@link Reply}.
 */
public final class RunSuite implements Serializable {
  private static final long serialVersionUID = 1;

  public final List<String> classNames;

  /** The addresses of tests that ran already, in a worker that has died since. */
  public final Set<String> skipped;

  /** How long one test may take. */
  public final long timeoutMillis;

  public RunSuite(List<String> classNames, Set<String> skipped, long timeoutMillis) {
    this.classNames = new ArrayList<>(classNames);
    this.skipped = new HashSet<>(skipped);
    this.timeoutMillis = timeoutMillis;
  }
}
