package io.github.pitestfl.config;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.translate.UnicodeEscaper;

/** {@code .properties}. This class only finds where definitions stand; the JDK decodes each one. */
final class PropertiesFormat implements Format {
  private static final String BREAK = "(?:\\r\\n|\\r|\\n)";
  private static final String CONTINUATION = "\\\\" + BREAK + "[ \\t\\f]*+";
  private static final String GAP = "(?:[ \\t\\f]|" + CONTINUATION + ")*+";
  private static final String ESCAPE = CONTINUATION + "|\\\\(?s:.)?";
  private static final Pattern LOGICAL_LINE =
      Pattern.compile(
          GAP
              + "(?:(?<comment>[#!][^\\r\\n]*+)"
              + ("|(?<key>(?:[^=: \\t\\f\\r\\n\\\\]++|" + ESCAPE + ")*+)")
              + (GAP + "[=:]?" + GAP)
              + ("(?<value>(?:[^\\r\\n\\\\]++|" + ESCAPE + ")*+))")
              + (BREAK + "?"));

  /** Spring Boot's way to put several documents in one file. */
  private static final Pattern DOCUMENT_SEPARATOR = Pattern.compile("[#!]---\\s*");

  @Override
  public List<Entry> entries(String text) {
    List<Entry> entries = new ArrayList<>();
    int document = 0;
    Matcher line = LOGICAL_LINE.matcher(text);
    line.region(text.startsWith("\uFEFF") ? 1 : 0, text.length());
    while (line.find()) {
      if (line.group("comment") != null) {
        document += DOCUMENT_SEPARATOR.matcher(line.group()).matches() ? 1 : 0;
        continue;
      }
      Properties decoded = decode(line.group());
      for (String key : decoded.stringPropertyNames()) {
        entries.add(
            new Entry(
                key,
                decoded.getProperty(key),
                document,
                new Span(line.start("key"), line.end("key")),
                new Span(line.start("value"), line.end("value")),
                new Span(line.start(), line.end())));
      }
    }
    return entries;
  }

  @Override
  public String literal(String value, String old) {
    return value
        .replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t")
        .replace("\f", "\\f")
        .replaceFirst("^[ =:]", "\\\\$0");
  }

  @Override
  public String escaped(String value) {
    StringBuilder out = new StringBuilder();
    UnicodeEscaper escaper = UnicodeEscaper.outsideOf(' ', '~');
    // By char, since the format writes a supplementary character as two escapes.
    literal(value, "").chars().forEach(c -> out.append(escaper.translate(Character.toString(c))));
    return out.toString();
  }

  @Override
  public Optional<String> definition(String key, String value) {
    return Optional.of(key + "=" + escaped(value));
  }

  private static Properties decode(String logicalLine) {
    Properties decoded = new Properties();
    try {
      decoded.load(new StringReader(logicalLine));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return decoded;
  }
}
