package io.github.pitestfl.bench.variant;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MutatorTest {
  private static final String MIXED =
      """
      class A {
        // Keeps its   odd layout.
        static int f(int a, final int b, long c, String s) {
          int d = a - b + 2 * /* twice */ a;
          for (int i = 0; i < d && s != null || c > 0; i++) { c = c - i; s = s + i; }
          return d;
        }
      }
      """;

  @Test
  void localBecomesAnotherOfItsTypeThatIsInScope() throws IOException {
    assertThat(bodies("int a, long b, int c", "return a;")).containsExactly("return c;");
    assertThat(bodies("int a", "if (a > 0) { int b = 1; } else return a; return 0;"))
        .noneMatch(body -> body.contains("return b"));
  }

  @Test
  void finalLocalIsNeverWritten() throws IOException {
    assertThat(bodies("int a, final int b, int c", "return a++;")).containsExactly("return c++;");
  }

  @Test
  void operatorStaysInItsGroup() throws IOException {
    assertThat(bodies("int a", "return a + 1;"))
        .containsExactlyInAnyOrder(
            "return a - 1;", "return a * 1;", "return a / 1;", "return a % 1;");
    assertThat(bodies("int a", "return a == 1;")).hasSize(5).contains("return a <= 1;");
    assertThat(bodies("boolean a", "return a && true;")).containsExactly("return a || true;");
  }

  @Test
  void stringsAreNotSubtractedAndObjectsNotOrdered() throws IOException {
    assertThat(bodies("String s", "return s + 1 == null;"))
        .containsExactly("return s + 1 != null;");
  }

  @Test
  void newOperatorKeepsItsOperands() throws IOException {
    assertThat(bodies("int a", "return a - 1 + 2;"))
        .contains("return (a - 1) * 2;", "return a * 1 + 2;");
    assertThat(bodies("int a", "return 1 - a * 2;"))
        .contains("return 1 - (a + 2);", "return 1 / (a * 2);");
  }

  @Test
  void statementsAreDeletedDuplicatedAndSwapped() throws IOException {
    assertThat(bodies("int a", "\n  a++;\n  return a;\n"))
        .contains("\n  return a;\n", "\n  a++;\n  a++;\n  return a;\n", "\n  return a;\n  a++;\n");
  }

  @Test
  void copiedStatementIsMutatedInTurn() throws IOException {
    Mutator mutator =
        new Mutator(
            List.of(file("class A { void f(int a, int b) { a++; f(0, 0); } }")), false, 0.5);

    assertThat(texts(mutator)).anyMatch(text -> text.contains("a++") && text.contains("b++"));
  }

  @Test
  void changedVariablesAndOperatorsCompile() throws IOException {
    Mutator mutator = new Mutator(List.of(file(MIXED)), true, null);
    List<Variant> variants =
        variants(mutator)
            .filter(variant -> variant.alterations().get(0).description().startsWith("used"))
            .collect(toMap(Variant::hash, variant -> variant, (one, other) -> one))
            .values()
            .stream()
            .toList();

    try (VariantCompiler compiler = new VariantCompiler(List.of(), 8)) {
      assertThat(variants)
          .hasSizeGreaterThan(40)
          .allSatisfy(
              variant ->
                  assertThat(compiler.compile("A.java", variant.text()).error())
                      .as(variant.text())
                      .isNull());
    }
  }

  @Property(tries = 12, seed = "1")
  void seedReproducesAVariantThatParsesAndKeepsTheLayout(
      @ForAll long seed, @ForAll @IntRange(max = 1) int crlf) throws IOException {
    String source = crlf == 1 ? MIXED.replace("\n", "\r\n").replace("  ", "\t") : MIXED;

    Optional<Variant> variant = new Mutator(List.of(file(source)), false, 0.6).variant(seed);

    assertThat(variant).isEqualTo(new Mutator(List.of(file(source)), false, 0.6).variant(seed));
    assertThat(Syntax.parse(variant.orElseThrow().text())).isPresent();
    assertThat(variant.orElseThrow().text())
        .startsWith(source.substring(0, source.indexOf("s) {")));
    assertThat(file(source).render(seed, new Random(seed), node -> false, false).text())
        .isEqualTo(source);
  }

  /** Every single change to a method's body. */
  private static Set<String> bodies(String parameters, String body) throws IOException {
    String head = "class A { Object f(" + parameters + ") {";
    return texts(new Mutator(List.of(file(head + body + "}}")), true, null)).stream()
        .map(text -> text.substring(head.length(), text.length() - 2))
        .collect(toSet());
  }

  private static Set<String> texts(Mutator mutator) {
    return variants(mutator).map(Variant::text).collect(toSet());
  }

  private static Stream<Variant> variants(Mutator mutator) {
    return new Random(1).longs(2000).mapToObj(mutator::variant).flatMap(Optional::stream);
  }

  private static MutableFile file(String text) throws IOException {
    try (VariantCompiler compiler = new VariantCompiler(List.of(), 8)) {
      return MutableFile.of("A.java", text, compiler, method -> true).orElseThrow();
    }
  }
}
