package demo;

public class Postage {
  private static final int BASE = 40;

  private Postage() {}

  public static int letter() {
    return BASE;
  }

  public static int parcel() {
    return BASE; // fault
  }
}
