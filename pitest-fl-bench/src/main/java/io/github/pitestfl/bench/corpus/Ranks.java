package io.github.pitestfl.bench.corpus;

/**
 * Where a localizer put a fault: 1 + the innocent lines, or methods, that score at least as high as
 * the best faulty one.
 */
public record Ranks(int line, int method) {
  public static final int UNRANKED = Integer.MAX_VALUE;
  public static final Ranks MISSED = new Ranks(UNRANKED, UNRANKED);

  public static String text(int rank) {
    return rank == UNRANKED ? "-" : Integer.toString(rank);
  }
}
