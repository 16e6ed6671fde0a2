package demo;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Properties;

class Settings {
  private Settings() {}

  enum Tier {
    SILVER,
    ROSE_GOLD
  }

  private static final Properties VALUES = Resources.load("/app.properties");

  static String name() {
    return VALUES.getProperty("app.name");
  }

  static int pages(int rows) {
    return (rows - 1) / Integer.parseInt(VALUES.getProperty("page.size")) + 1;
  }

  static boolean showsBanner() {
    return Boolean.parseBoolean((String) VALUES.get("banner.shown"));
  }

  static long uploadBytes() {
    return Long.parseLong(VALUES.getProperty("upload.limit", "1")) << 20;
  }

  static int retries() {
    return Integer.parseInt(VALUES.getProperty("retry.count"));
  }

  static String header() {
    return VALUES.getProperty("columns").replace(',', '|');
  }

  static int exportedBytes(String text) {
    return text.getBytes(Charset.forName(VALUES.getProperty("export.charset"))).length;
  }

  static Tier tier() {
    return Tier.valueOf(VALUES.getProperty("tier"));
  }

  static Duration session() {
    return Duration.ofMinutes(Long.parseLong(VALUES.getProperty("session.timeout")));
  }

  static String help(String topic) {
    return VALUES.getProperty("help.url") + "/" + topic;
  }

  static String password() {
    return VALUES.getProperty("db.password");
  }
}
