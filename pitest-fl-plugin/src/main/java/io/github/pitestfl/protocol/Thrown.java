package io.github.pitestfl.protocol;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What ended a test, as bounded text. */
public final class Thrown implements Serializable {
  private static final long serialVersionUID = 1;

  public final String type;
  public final String message;

  /** A line for each frame: class, method and line number, with a tab between them. */
  public final String frames;

  /** Where the exception itself holds them. */
  public final @Nullable String expected;

  public final @Nullable String actual;

  public Thrown(
      String type,
      String message,
      String frames,
      @Nullable String expected,
      @Nullable String actual) {
    this.type = type;
    this.message = message;
    this.frames = frames;
    this.expected = expected;
    this.actual = actual;
  }

  public static Thrown ranAway(String how, String frames) {
    return new Thrown("runaway", "the test " + how, frames, null, null);
  }
}
