package demo;

import java.util.List;

public class Basket {
  private final List<String> items;

  public Basket(List<String> items) {
    this.items = items;
  }

  public int size() {
    return items.size();
  }

  public List<String> snapshot() {
    return items; // fault
  }
}
