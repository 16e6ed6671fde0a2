package io.github.pitestfl.runner;

/** The tests cannot be run at all. The message tells the user why. */
public final class RunnerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RunnerException(String message) {
    super(message);
  }
}
