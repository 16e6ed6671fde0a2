package io.github.pitestfl.rank;

/**
 * One kind of evidence, and its weight in the combined ranking. A clue of value 1 multiplies a
 * site's odds by e to the power of its weight.
 */
public enum Clue {
  /**
   * How far Ochiai lies below the group's best, as the root of the logarithm: however many passing
   * tests run a line, a repair can still lift it.
   */
  OCHIAI("spectrum", 2.1),
  /** Every failing test of the group executes the site. */
  SHARED("spectrum", 2),
  /** A natural edit fixes every failing test, and many passing tests vouch for it. */
  REPAIR("repair", 5),
  /** How near any mutant in the site's method comes to a repair. */
  REPAIR_NEARBY("repair", 2.8),
  /** The tests pass when the condition before the site leads away from it. */
  AVOIDED("repair", 2),
  /** The wrong value arises here, and the expected one in its place satisfies the assertion. */
  ORIGIN("origin", 1.9),
  /** On the failure's stack; 1 for the innermost line of the project. */
  STACK("stack", 1),
  /** The same for any line of its method. */
  STACK_NEARBY("stack", 1.7),
  /** The failure depends on it. */
  SLICE("slice", 1.9),
  /** The share of the words of its method's name that are in the failing test's name. */
  NAMESAKE("name", 2.5),
  /**
   * A half for each of two calls, and for arithmetic: a line that does more has more to get wrong.
   */
  WORK("code", 1.4),
  /** Only passes values on, which is where a wrong argument or a wrong callee hides. */
  HANDS_ON("code", 0.9),
  /** A suspect of the weakest precondition. It helps on logic; more would cost on the corpus. */
  WP_SUSPECT(Clue.UNFITTED, 1),
  /**
   * How near another value of the key comes to a repair. The code that reads it can only imitate
   * that.
   */
  KEY_REPAIR(Clue.UNFITTED, 9),
  /** Stands for the slice and the work, which only a line can have. */
  KEY(Clue.UNFITTED, 2.5),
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
  WP_ADJUSTMENT(Clue.UNFITTED, 9),
  /** Nothing that a person wrote. */
  GENERATED(Clue.UNFITTED, -6),
  /** Edited since the git revision. */
  CHANGED(Clue.UNFITTED, 3);

  private static final String UNFITTED = "not fitted";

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
