package io.github.pitestfl.bench.scale;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.corpus.Fault;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** A price with {@code >} for {@code >=}, among as much code and as many tests as is asked. */
final class SyntheticProject {
  private static final String FAULTY_FILE = "src/main/java/scale/Price.java";
  private static final String FAULTY_LINE = "    if (quantity > 100) {";
  private static final int BULK = 100;
  private static final int PART_TESTS = 50;
  private static final int TESTS_A_CLASS = 100;

  record TestMethod(String name, List<String> statements) {}

  private final MustacheFactory templates =
      new DefaultMustacheFactory("io/github/pitestfl/bench/scale");
  private final Dimension stretched;
  private final int factor;
  private final String subject;
  private final String id;
  private final Path directory;
  private final List<Part> parts;

  SyntheticProject(Path parent, Dimension stretched, int factor) {
    this.stretched = stretched;
    this.factor = factor;
    this.subject = stretched.name().toLowerCase(Locale.ROOT);
    this.id = subject + "-" + factor + "x";
    this.directory = parent.resolve(id);
    this.parts =
        IntStream.range(0, size(Dimension.LINES) / Part.LINES).mapToObj(Part::numbered).toList();
  }

  void write() throws IOException {
    render("pom", Map.of("id", id), "pom.xml");
    render("price", Map.of(), FAULTY_FILE);
    for (Part part : parts) {
      render("part", part, "src/main/java/scale/" + part.name() + ".java");
    }
    writeTests("Parts", IntStream.range(0, PART_TESTS).mapToObj(this::partTest).toList());
    writeTests(
        "Price", IntStream.range(0, size(Dimension.TESTS)).mapToObj(this::passingTest).toList());
    List<String> failing =
        writeTests(
            "Bulk",
            IntStream.range(0, size(Dimension.FAILING)).mapToObj(this::failingTest).toList());
    int line = Files.readAllLines(directory.resolve(FAULTY_FILE)).indexOf(FAULTY_LINE) + 1;
    Json.write(
        directory.resolve(Fault.FILE_NAME),
        new Fault(
            id,
            subject,
            FAULTY_FILE,
            false,
            List.of(line),
            List.of("scale.Price#total(II)J"),
            failing,
            false));
  }

  /** The parts are dealt out to a fixed number of tests, so that more lines are not more tests. */
  private TestMethod partTest(int number) {
    return new TestMethod(
        "mixes" + number,
        IntStream.iterate(number, part -> part < parts.size(), part -> part + PART_TESTS)
            .mapToObj(part -> mixCheck(parts.get(part), number))
            .toList());
  }

  /** Nine in ten run the faulty line, on either side of the boundary that it gets wrong. */
  private TestMethod passingTest(int number) {
    if (number % 10 == 0) {
      return new TestMethod(
          "mixes" + number, List.of(mixCheck(parts.get(number / 10 % parts.size()), number)));
    }
    int quantity = number % 2 == 0 ? BULK - 1 - number % 97 : BULK + 1 + number % 97;
    return new TestMethod(
        "totals" + number,
        List.of(check(total(quantity, number), "Price.total(%s, %s)".formatted(quantity, number))));
  }

  private TestMethod failingTest(int number) {
    int cents = 10 + number;
    List<String> statements = new ArrayList<>();
    if (size(Dimension.SLOW) > 0) {
      statements.add("Thread.sleep(" + size(Dimension.SLOW) + ")");
    }
    statements.add("long x = Price.total(%s, %s)".formatted(BULK, cents));
    long expected = total(BULK, cents);
    for (Part part : parts.subList(0, size(Dimension.TRACE) / Part.LINES)) {
      statements.add("x = " + part.name() + ".mix(x)");
      expected = part.mix(expected);
    }
    statements.add(check(expected, "x"));
    return new TestMethod("discounts" + number, statements);
  }

  private static long total(int quantity, int cents) {
    long total = (long) quantity * cents;
    return quantity >= BULK ? total - total / 10 : total;
  }

  private static String mixCheck(Part part, int input) {
    return check(part.mix(input), part.name() + ".mix(" + input + ")");
  }

  private static String check(long expected, String actual) {
    return "assertEquals(" + expected + "L, " + actual + ")";
  }

  /** Returns each test as {@code Class#method}. */
  private List<String> writeTests(String prefix, List<TestMethod> tests) throws IOException {
    List<String> ids = new ArrayList<>();
    for (int from = 0; from < tests.size(); from += TESTS_A_CLASS) {
      String name = prefix + from / TESTS_A_CLASS + "Test";
      List<TestMethod> some = tests.subList(from, Math.min(from + TESTS_A_CLASS, tests.size()));
      render("test", Map.of("name", name, "tests", some), "src/test/java/scale/" + name + ".java");
      some.forEach(test -> ids.add("scale." + name + "#" + test.name()));
    }
    return ids;
  }

  private void render(String template, Object scope, String file) throws IOException {
    Path path = directory.resolve(file);
    PathUtils.createParentDirectories(path);
    try (Writer out = Files.newBufferedWriter(path)) {
      templates.compile(template + ".mustache").execute(out, scope);
    }
  }

  private int size(Dimension dimension) {
    return dimension.size(stretched, factor);
  }
}
