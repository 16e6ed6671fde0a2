package io.github.pitestfl.wp.logic;

/** The analysis has no answer that it can stand behind. The message tells the user why. */
public final class Abstention extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Abstention(String reason) {
    super(reason, null, false, false);
  }
}
