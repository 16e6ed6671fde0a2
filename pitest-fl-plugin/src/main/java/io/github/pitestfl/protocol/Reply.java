package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends every command. */
public final class Reply implements Serializable {
  private static final long serialVersionUID = 1;

  /** For each trial that was begun, the outcomes of the tests that ran. */
  public final List<List<Outcome>> trials = new ArrayList<>();

  /** Why the command could not be carried out. */
  public @Nullable String error;

  /** The worker had to give up in the middle of a test, and is exiting. */
  public boolean dying;

  public long heapBytes;
}
