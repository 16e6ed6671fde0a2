public class Texts {
  public String run(int a, int b, String s) {
    String tail = s.substring(1); // throws
    return tail
        .replace('a', 'b')
        .concat("X;{");
  }

  private static String twice(String text) {
    return text.repeat(2);
  }
}
