package io.github.pitestfl.bench.scale;

/** What a pair of projects differs in. */
enum Dimension {
  /** Passing tests, besides those that cover the parts. */
  TESTS(100, 7_000),
  /** Executable lines of main code. */
  LINES(5_000, 20_000),
  /** Failing tests. */
  FAILING(1, 50),
  /** Lines that a failing test executes after the fault. */
  TRACE(0, 500),
  /** Milliseconds that a failing test sleeps. */
  SLOW(0, 1_000);

  private final int ordinary;
  private final int large;

  Dimension(int ordinary, int large) {
    this.ordinary = ordinary;
    this.large = large;
  }

  /** This dimension's size in the project that stretches that one by the factor. */
  int size(Dimension stretched, int factor) {
    return this == stretched ? large * factor : ordinary;
  }
}
