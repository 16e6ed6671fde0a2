package io.github.pitestfl.bench.speed;

/** One way to run a project's tests. */
enum Contender {
  TEST("mvn test"),
  DEFAULT("pitest-fl"),
  FULL("pitest-fl, fl.mode=full"),
  DEFAULT_ONE_WORKER("pitest-fl, one worker"),
  FULL_ONE_WORKER("pitest-fl, fl.mode=full, one worker"),
  STOCK("stock PIT, full matrix"),
  GREEN_STOCK("stock PIT, green suite"),
  GREEN_PLUGIN("PIT with pitest-fl, green suite");

  private final String label;

  Contender(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  boolean suits(boolean green) {
    return this == TEST || green == (this == GREEN_STOCK || this == GREEN_PLUGIN);
  }
}
