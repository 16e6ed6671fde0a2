public class Sums {
  private static final int STEP = 3;

  public long run(int a, int b, String s) {
    long wide = a * STEP;
    wide += (a-1) % 7 - -b;
    return wide >> 1 ^ 0xF0;
  }
}
