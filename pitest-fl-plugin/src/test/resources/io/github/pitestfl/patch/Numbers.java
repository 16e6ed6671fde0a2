public class Numbers {
  public double run(int a, int b, String s) {
    return Math.round(Long.rotateLeft(5, a) / 4.0);
  }
}
