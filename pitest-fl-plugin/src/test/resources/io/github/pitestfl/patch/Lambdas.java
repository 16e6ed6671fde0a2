import java.util.function.IntBinaryOperator;

public class Lambdas {
  public int run(int a, int b, String s) {
    IntBinaryOperator larger = (x, y) -> Math.max(x, y);
    return larger.applyAsInt(a, b);
  }
}
