package demo;

import java.util.ResourceBundle;

class Basket {
  private Basket() {}

  static int roomLeft(String size, int items) {
    int limit = Integer.parseInt(ResourceBundle.getBundle("basket").getString(size));
    return limit + items; // wrong operator
  }
}
