package demo;

/** Reads its key once, as a lazy singleton. */
class Names {
  private static Names instance;
  private final int width;

  private Names() {
    width = Integer.parseInt(Resources.load("/names.properties").getProperty("name.width"));
  }

  static Names get() {
    if (instance == null) {
      instance = new Names();
    }
    return instance;
  }

  String shorten(String name) {
    return name.length() > width ? name.substring(0, width) : name;
  }
}
