package hazards;

public class Hazards {
  public static int sum(int n) {
    int total = 0;
    while (n > 0) {
      total += n;
      n--;
    }
    return total;
  }

  public static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  public static int checked(int n) {
    if (n < 0) {
      System.exit(1);
    }
    return n;
  }

  public static boolean untested(int n) {
    return n > 0;
  }
}
