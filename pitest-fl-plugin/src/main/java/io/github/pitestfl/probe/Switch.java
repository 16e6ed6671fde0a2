package io.github.pitestfl.probe;

import org.jspecify.annotations.Nullable;

/** Tells woven code which of its mutants is active. */
public final class Switch {
  public static final int NONE = -1;

  /** Read directly by woven code. */
  public static int active = NONE;

  private static int chosen = NONE;
  private static boolean inInitializers;

  private static @Nullable String wrong;
  private static String right = "";

  private Switch() {}

  /**
   * @param alsoInInitializers only for a class loader that is thrown away afterwards: what a static
   *     initializer computes would outlive the mutant
   */
  public static void activate(int mutant, boolean alsoInInitializers) {
    active = mutant;
    chosen = mutant;
    inInitializers = alsoInInitializers;
  }

  /** Sets the value that a correcting mutant replaces in the next test. */
  public static void aim(@Nullable String actual, @Nullable String expected) {

    wrong = expected == null ? null : actual;
    right = expected == null ? "" : expected;
  }

  public static int corrected(int value) {
    return isWrong(value) ? Integer.parseInt(right) : value;
  }

  public static long corrected(long value) {
    return isWrong(value) ? Long.parseLong(right) : value;
  }

  public static double corrected(double value) {
    return isWrong(value) ? Double.parseDouble(right) : value;
  }

  public static @Nullable String corrected(@Nullable String value) {
    if (!isWrong(value)) {
      return value;
    }
    return right.equals("null") ? null : right;
  }

  private static boolean isWrong(@Nullable Object value) {
    return String.valueOf(value).equals(wrong);
  }

  static void suspend() {
    active = inInitializers ? chosen : NONE;
  }

  static void resume() {
    active = chosen;
  }
}
