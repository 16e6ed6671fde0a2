package io.github.pitestfl.bench.speed;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** The full mutation matrix in stock PIT's {@code mutations.xml}. */
final class StockMatrix {
  static final String FILE_NAME = "mutations.xml";

  private static final Pattern JUNIT4 =
      Pattern.compile(".*\\.([^.(\\[]+(?:\\[.*])?)\\(([\\w.$]+)\\)");
  private static final Pattern JUPITER =
      Pattern.compile(
          "([\\w.$]+)\\.\\[engine:.*?\\[(?:method|test-template|test-factory):([^(]+)\\([^]]*](?:/\\[[\\w-]+:#(\\d+)])?");

  private StockMatrix() {}

  /**
   * One of PIT's mutants. Both sets are empty where it timed out, as PIT then keeps no row.
   *
   * @param method name and descriptor
   * @param mutator the simple name of its class
   */
  record Row(
      String className,
      String method,
      int line,
      int index,
      String mutator,
      String description,
      String status,
      Set<String> killing,
      Set<String> succeeding) {}

  static List<Row> read(Path file) throws IOException {
    try (Reader in = Files.newBufferedReader(file)) {
      return Stream.of(Xpp3DomBuilder.build(in).getChildren("mutation"))
          .map(StockMatrix::row)
          .toList();
    } catch (XmlPullParserException e) {
      throw new Refusal(file + " is incomplete; was PIT stopped at --cap?", e);
    }
  }

  private static Row row(Xpp3Dom mutation) {
    Function<String, String> text =
        name -> requireNonNullElse(mutation.getChild(name).getValue(), "");
    return new Row(
        text.apply("mutatedClass"),
        text.apply("mutatedMethod") + text.apply("methodDescription"),
        Integer.parseInt(text.apply("lineNumber")),
        Integer.parseInt(mutation.getChild("indexes").getChild(0).getValue()),
        StringUtils.substringAfterLast(text.apply("mutator"), '.'),
        text.apply("description"),
        mutation.getAttribute("status"),
        tests(text.apply("killingTests")),
        tests(text.apply("succeedingTests")));
  }

  private static Set<String> tests(String names) {
    return Stream.of(StringUtils.split(names, '|')).map(StockMatrix::testId).collect(toSet());
  }

  /** From PIT's name for a test to ours. */
  static String testId(String name) {
    Matcher jupiter = JUPITER.matcher(name);
    if (jupiter.matches()) {
      return jupiter.group(1)
          + "#"
          + jupiter.group(2)
          + (jupiter.group(3) == null ? "" : "[" + jupiter.group(3) + "]");
    }
    Matcher junit4 = JUNIT4.matcher(name);
    return junit4.matches() ? junit4.group(2) + "#" + junit4.group(1) : name;
  }
}
