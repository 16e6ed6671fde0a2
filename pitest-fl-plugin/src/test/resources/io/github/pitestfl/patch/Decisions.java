public class Decisions {
  public int run(int a, int b, String s) {
    if (a < 0 || !(b != 2)) {
      return -1;
    }
    boolean near = a >= b
        && (s == null || a == 3);
    if (!near) b = 5;
    return near ? a : b;
  }
}
