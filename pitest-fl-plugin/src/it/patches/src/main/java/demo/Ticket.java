package demo;

public class Ticket {
  private Ticket() {}

  public static String fare(int age) {
    if (age > 65) { // fault
      return "reduced";
    }
    return "full";
  }
}
