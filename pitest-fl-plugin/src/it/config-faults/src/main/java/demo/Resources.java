package demo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

class Resources {
  private Resources() {}

  static Properties load(String name) {
    try (InputStream in = Resources.class.getResourceAsStream(name)) {
      Properties values = new Properties();
      values.load(in);
      return values;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
