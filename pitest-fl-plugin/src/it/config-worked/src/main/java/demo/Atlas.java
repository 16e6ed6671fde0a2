package demo;

import java.util.ResourceBundle;

class Atlas {
  private Atlas() {}

  static String capital(String country) {
    return ResourceBundle.getBundle("capitals").getString(country);
  }
}
