package io.github.pitestfl.worker;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The state of the JVM that tests often change, and that a fresh class loader does not renew. */
final class JvmDefaults {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale format = Locale.getDefault(Locale.Category.FORMAT);
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final InputStream in = System.in;

  String classPath() {
    return properties.getProperty("java.class.path", "");
  }

  void restore() {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, format);
    TimeZone.setDefault(null);
    System.setOut(out);
    System.setErr(err);
    System.setIn(in);
  }
}
