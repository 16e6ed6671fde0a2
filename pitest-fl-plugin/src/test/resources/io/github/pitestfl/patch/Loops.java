public class Loops {
  private int turns;

  public double run(int a, int b, String s) {
    for (int i = 0; i < 3; i++) {
      turns++;
      b += 2;
    }
    return b / 2.0;
  }
}
