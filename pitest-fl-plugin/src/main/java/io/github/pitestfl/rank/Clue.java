package io.github.pitestfl.rank;

/**
 * One kind of evidence, and its weight in the combined ranking. A clue of value 1 multiplies a
 * site's odds by e to the power of its weight.
 */
public enum Clue {
  /** The logarithm of Ochiai, relative to the group's best. */
  OCHIAI("spectrum", 1.5),
  /** The share of the group's failing tests that execute the site. */
  SHARED("spectrum", 2),
  /** How near the best mutant comes to fixing every failing test and breaking nothing. */
  REPAIR("repair", 3),
  /** The same, among edits that a person might have made. */
  NATURAL_REPAIR("repair", 1.5),
  /** The share of failing tests that the best mutant fixes, whatever it breaks. */
  FIXES("repair", 0.5),
  /** The best repair anywhere in the site's method. */
  REPAIR_NEARBY("repair", 1),
  /** A mutant takes a failing test to a later assertion, or nearer to the expected value. */
  PROGRESS("progress", 0.5),
  /** A mutant changes how the failing tests end. */
  AFFECTS("progress", 0.5),
  /** Flipping one execution of the condition makes a failing test pass. */
  SWITCH("switching", 0.3),
  /** The wrong value arises here, and the expected one in its place makes the test pass. */
  ORIGIN("origin", 0.5),
  /** On the failure's stack; 1 for the innermost line of the project. */
  STACK("stack", 1.5),
  /** Executed for the failing assertion. */
  LAST_STEP("trace", 0.5),
  /** Executed for the failing assertion and not before it. */
  ONLY_LAST_STEP("trace", 0.5),
  /** The failure depends on it. */
  SLICE("slice", 1),
  /** Its value flows into the failure. */
  DATA_SLICE("slice", 0.5),
  /** In a method that the failing test is named after. */
  NAMESAKE("name", 0.7),
  /** The first line of a method, where the test missed an exception. */
  MISSING_THROW("omission", 1),
  /** Only passes values on. */
  HANDS_ON("code", -0.5),
  /** A suspect of the weakest-precondition analysis. */
  WP_SUSPECT("precondition", 1),
  /**
   * How near another value of the key comes to a repair. The code that reads it can only imitate
   * that.
   */
  KEY_REPAIR(Clue.UNFITTED, 6),
  /** The key's value shows in the failure. */
  KEY_IN_FAILURE(Clue.UNFITTED, 2),
  /** The same for a key that may not be mutated, in so far as no natural repair is known. */
  GUARDED_KEY_IN_FAILURE(Clue.UNFITTED, 6),
  /**
   * The key fills a field that the failing tests read; all keys of a Spring context tie otherwise.
   */
  KEY_IN_USED_FIELD(Clue.UNFITTED, 1),
  /** The key is not defined, and one that is spelt much like it is. */
  KEY_MISSPELT(Clue.UNFITTED, 2),
  /** By the weakest precondition, another value of a constant on the line is a repair. */
  WP_ADJUSTMENT(Clue.UNFITTED, 5),
  /** Nothing that a person wrote. */
  GENERATED(Clue.UNFITTED, -6),
  /** Edited since the git revision. */
  CHANGED(Clue.UNFITTED, 3);

  private static final String UNFITTED = "set by hand";

  private final String family;
  private final double weight;

  Clue(String family, double weight) {
    this.family = family;
    this.weight = weight;
  }

  /** Clues that come from the same experiment, and are left out together in an ablation. */
  public String family() {
    return family;
  }

  public double weight() {
    return weight;
  }

  /** False where the corpus cannot tell the weight. */
  public boolean isFitted() {
    return !family.equals(UNFITTED);
  }
}
