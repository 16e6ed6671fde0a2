package demo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

class Pager {
  private static final Properties VALUES = load();

  private Pager() {}

  static String title() {
    return VALUES.getProperty("title");
  }

  static int pages(int rows) {
    int size = Integer.parseInt(VALUES.getProperty("page.size")); // tied
    return (rows + size - 1) / size; // tied
  }

  private static Properties load() {
    try (InputStream in = Pager.class.getResourceAsStream("/pager.properties")) {
      Properties values = new Properties();
      values.load(in);
      return values;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
