package demo;

public class Fare {
  private Fare() {}

  public static int cents(int age) {
    if (age < 4) {
      return 0;
    }
    if (age < 11) { // fault
      return 150;
    }
    return 300;
  }
}
