package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs trials in order. The worker answers with one {@link Reply}. */
public final class RunTrials implements Serializable {
  private static final long serialVersionUID = 1;

  public final List<Trial> trials;

  /** What the unmutated tests did outside the JVM, and so what these may do. */
  public final Set<String> effects;

  /** No trial starts after this long. */
  public final long maxMillis;

  public RunTrials(List<Trial> trials, Set<String> effects, long maxMillis) {
    this.trials = new ArrayList<>(trials);
    this.effects = effects;
    this.maxMillis = maxMillis;
  }
}
