package com.example.shop;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The contents of {@code shop.properties}. */
final class Settings {
  private static final Properties VALUES = load();

  private Settings() {}

  static String text(String key) {
    return VALUES.getProperty(key);
  }

  static int number(String key) {
    return Integer.parseInt(text(key));
  }

  private static Properties load() {
    try (InputStream in = Settings.class.getResourceAsStream("/shop.properties")) {
      Properties values = new Properties();
      values.load(in);
      return values;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
