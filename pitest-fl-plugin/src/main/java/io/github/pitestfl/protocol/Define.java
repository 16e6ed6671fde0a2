package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts class files in place of the usual ones, and of those of the last such command. */
public final class Define implements Serializable {
  private static final long serialVersionUID = 1;

  /** By internal name. */
  public final Map<String, byte[]> classes;

  /** Null to keep the classes that are loaded, with their static state, and redefine them. */
  public final @Nullable Reload reload;

  public final Map<String, String> overlay;

  /** What a fresh class loader loads again. */
  public enum Reload {
    PROJECT,
    /** The libraries too, but for the test frameworks. */
    EVERYTHING
  }

  public Define(Map<String, byte[]> classes, @Nullable Reload reload, Map<String, String> overlay) {
    this.classes = new HashMap<>(classes);
    this.reload = reload;
    this.overlay = new HashMap<>(overlay);
  }
}
