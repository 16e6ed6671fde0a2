package subjects;

/** Counts the ways to place n queens on an n by n board so that none attacks another. */
public final class Queens {
  private Queens() {}

  public static int count(int size) {
    return place(new int[size], 0, size);
  }

  /** The ways to fill the rows from this one on; columns holds the queens of the rows above. */
  private static int place(int[] columns, int row, int size) {
    if (row == size) {
      return 1;
    }
    int ways = 0;
    for (int column = 0; column < size; column++) {
      if (isSafe(columns, row, column)) {
        columns[row] = column;
        ways = ways + place(columns, row + 1, size);
      }
    }
    return ways;
  }

  private static boolean isSafe(int[] columns, int row, int column) {
    for (int above = 0; above < row; above++) {
      int taken = columns[above];
      int distance = row - above;
      if (taken == column || taken == column - distance || taken == column + distance) {
        return false;
      }
    }
    return true;
  }
}
