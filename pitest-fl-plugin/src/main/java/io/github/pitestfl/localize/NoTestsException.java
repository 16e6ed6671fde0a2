package io.github.pitestfl.localize;

/** No test ran. That is a mistake in a project, but usual for some modules of a larger build. */
public final class NoTestsException extends UsageException {
  private static final long serialVersionUID = 1;

  public NoTestsException() {
    super(
        "No test was found. Compile the tests first, and check -Dtest, targetTests and Surefire's"
            + " includes, excludes and groups.");
  }
}
