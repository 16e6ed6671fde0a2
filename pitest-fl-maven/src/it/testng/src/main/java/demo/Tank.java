package demo;

public class Tank {
  private int level;

  public boolean add(int litres) {
    if (litres < 0) {
      throw new IllegalArgumentException("negative");
    }
    if (level + litres < 50) { // fault
      level += litres;
      return true;
    }
    return false;
  }
}
