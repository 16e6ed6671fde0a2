package io.github.pitestfl.bench.speed;

/** One way to run a project's tests. */
enum Contender {
  TEST("mvn test"),
  DEFAULT("pitest-fl"),
  GOAL("pitest-fl, one command"),
  COMMAND_LINE("pitest-fl, PIT's command line"),
  FULL("pitest-fl, fl.mode=full"),
  DEFAULT_ONE_WORKER("pitest-fl, one worker"),
  FULL_ONE_WORKER("pitest-fl, fl.mode=full, one worker"),
  STOCK("stock PIT, full matrix"),
  MATCHED_FULL("pitest-fl, PIT's operators"),
  MATCHED_STOCK("stock PIT, matched mutants"),
  FRESH_STOCK("stock PIT, a JVM for each matched mutant"),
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

  /** Whether it ends with a ranking. */
  boolean localizes() {
    return switch (this) {
      case TEST, STOCK, MATCHED_STOCK, FRESH_STOCK, GREEN_STOCK, GREEN_PLUGIN -> false;
      default -> true;
    };
  }
}
