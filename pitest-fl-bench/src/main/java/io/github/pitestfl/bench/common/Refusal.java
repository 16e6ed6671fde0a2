package io.github.pitestfl.bench.common;

/**
 * Input that a command cannot work with. The message gives cause and remedy, and is all the user
 * sees.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
