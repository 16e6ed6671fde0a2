public class Numbers {
  public double run(int a, int b, String s) {
    double turned = Long.rotateLeft(5, a);
    return Math.round(turned / 4.0);
  }
}
