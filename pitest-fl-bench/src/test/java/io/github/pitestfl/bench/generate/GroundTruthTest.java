package io.github.pitestfl.bench.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.variant.MutableFile;
import io.github.pitestfl.bench.variant.Mutator;
import io.github.pitestfl.bench.variant.Variant;
import io.github.pitestfl.bench.variant.VariantCompiler;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class GroundTruthTest {
  private static final String SOURCE =
      """
      class A {
        static int f(int a) {
          a++; // first
          a <<= 1; // second

          return a // third
              + 1;
        }

        static void g() {}
      }
      """;

  @Test
  void deletionIsAnOmissionBetweenItsNeighbours() throws IOException {
    assertThat(faultyComments(text -> !text.contains("<<="), true))
        .containsExactly("first", "third");
  }

  @Test
  void swapMakesBothPlacesFaulty() throws IOException {
    assertThat(faultyComments(text -> text.contains("a++; // second"), false))
        .containsExactly("first", "second");
  }

  @Test
  void continuationLineCountsAsTheLineThatHoldsItsCode() throws IOException {
    assertThat(faultyComments(text -> text.contains("- 1"), false)).containsExactly("third");
  }

  /** The trailing comments of the faulty lines of the first variant that fits. */
  private static List<String> faultyComments(Predicate<String> wanted, boolean omission)
      throws IOException {
    try (VariantCompiler compiler = new VariantCompiler(List.of(), 8)) {
      Mutator mutator =
          new Mutator(
              List.of(MutableFile.of("A.java", SOURCE, compiler, method -> true).orElseThrow()),
              true,
              null);
      Variant variant =
          new Random(1)
              .longs(1000)
              .mapToObj(mutator::variant)
              .flatMap(Optional::stream)
              .filter(each -> wanted.test(each.text()))
              .findFirst()
              .orElseThrow();
      Fault fault =
          GroundTruth.of(
              "a",
              "a",
              variant,
              compiler.compile("A.java", variant.text()).classes().values(),
              List.of());

      assertThat(fault.omission()).isEqualTo(omission);
      assertThat(fault.faultyMethods()).containsExactly("A#f(I)I");
      List<String> lines = variant.text().lines().toList();
      return fault.faultyLines().stream()
          .map(line -> lines.get(line - 1).replaceFirst(".*// ", ""))
          .toList();
    }
  }
}
