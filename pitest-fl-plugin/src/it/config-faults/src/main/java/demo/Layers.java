package demo;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

class Layers {
  private Layers() {}

  static Properties chained() {
    Properties values = new Properties(Resources.load("/defaults.properties"));
    values.putAll(Resources.load("/overrides.properties"));
    return values;
  }

  static String colour() {
    return chained().getProperty("colour");
  }

  static String indent(String line) {
    return " ".repeat(Integer.parseInt(chained().getProperty("indent"))) + line;
  }

  static boolean fits(int width) {
    return width + Integer.parseInt(chained().getProperty("margin")) == 80;
  }

  static boolean accepts(int items) throws IOException {
    Properties limits = new Properties();
    try (InputStream in = Layers.class.getResourceAsStream("/limits.xml")) {
      limits.loadFromXML(in);
    }
    return items >= Integer.parseInt(limits.getProperty("basket.min"))
        && items <= Integer.parseInt(limits.getProperty("basket.max"));
  }

  static String format(LocalDate date) throws IOException {
    Properties dates = new Properties();
    try (Reader in = Files.newBufferedReader(Path.of("conf", "dates.properties"))) {
      dates.load(in);
    }
    return DateTimeFormatter.ofPattern(dates.getProperty("date.pattern")).format(date);
  }

  static int round(String number, Properties values) {
    return new BigDecimal(number)
        .setScale(0, RoundingMode.valueOf(values.getProperty("rounding")))
        .intValue();
  }

  static String label(int amount, String measure) {
    Map<Object, Object> units = new HashMap<>(Resources.load("/units.properties"));
    return amount + " " + units.get(measure);
  }
}
