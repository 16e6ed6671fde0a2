package demo;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

class Codec {
  private Codec() {}

  static Object run(String task, byte[] bytes) throws IOException {
    Properties values = new Properties(); // all three
    try (InputStream in = Codec.class.getResourceAsStream("/codec.properties")) {
      values.load(in);
    }
    if (task.equals("name")) {
      return values.getProperty("name");
    }
    if (task.equals("decode")) { // both failing
      return new String(bytes, values.getProperty("charset")); // one failing
    }
    return task.getBytes(values.getProperty("charset")).length; // one failing
  }
}
