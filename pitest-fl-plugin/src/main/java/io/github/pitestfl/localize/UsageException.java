package io.github.pitestfl.localize;

/** The run cannot be done as it was asked for. The message names the cause and the remedy. */
public class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
