package demo;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.commons.configuration2.builder.fluent.Configurations;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.yaml.snakeyaml.Yaml;

class Libraries {
  private Libraries() {}

  static int minimumPool() throws ConfigurationException {
    return new Configurations().properties("pool.properties").getInt("pool.min");
  }

  static int spareConnections() throws ConfigurationException {
    var pool = new Configurations().properties("pool.properties");
    return pool.getInt("pool.max") - pool.getInt("pool.min");
  }

  static int rows() throws ConfigurationException {
    return new Configurations().xml("grid.xml").getInt("rows");
  }

  static int cellWidth(int content) throws ConfigurationException {
    return content + 2 * new Configurations().xml("grid.xml").getInt("cell[@padding]");
  }

  static String shipping(String key) throws IOException {
    try (InputStream in = Libraries.class.getResourceAsStream("/shipping.yml")) {
      Map<String, Map<String, Object>> root = new Yaml().load(in);
      return String.valueOf(root.get("shipping").get(key));
    }
  }
}
