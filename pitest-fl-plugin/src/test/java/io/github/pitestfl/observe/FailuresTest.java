package io.github.pitestfl.observe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.protocol.Thrown;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The messages come from the real assertion libraries. */
class FailuresTest {
  private static final Classes TESTS =
      new Classes(List.of(), List.of(Path.of("target/test-classes")), List.of());

  @Property(seed = "1", tries = 100)
  void readsBothSidesOfEachLibrarysComparison(@ForAll long expected) {
    long actual = expected + 1;
    Failures.Sides sides = new Failures.Sides("" + expected, "" + actual);

    assertThat(Failures.sides(thrownBy(() -> Assertions.assertEquals(expected, actual, "why"))))
        .isEqualTo(sides);
    assertThat(
            Failures.sides(thrownBy(() -> org.junit.Assert.assertEquals("why", expected, actual))))
        .isEqualTo(sides);
  }

  @Test
  void readsTextOverSeveralLines() {
    assertThat(Failures.sides(thrownBy(() -> Assertions.assertEquals("a\n<b>", "c"))))
        .isEqualTo(new Failures.Sides("a\n<b>", "c"));
  }

  @Test
  void readsAssertjAndHamcrest() {
    Failures.Sides sides = new Failures.Sides("one", "two");

    assertThat(Failures.sides(thrownBy(() -> assertThat("two").isEqualTo("one")))).isEqualTo(sides);
    assertThat(
            Failures.sides(
                thrownBy(
                    () ->
                        org.hamcrest.MatcherAssert.assertThat(
                            "two", org.hamcrest.CoreMatchers.is("one")))))
        .isEqualTo(sides);
  }

  @Test
  void theExceptionsOwnValuesGoBeforeItsMessage() {
    Thrown thrown =
        new Thrown("Failure", "expected:<[a]...> but was:<[b]...>", "", "a long", "b long");

    assertThat(Failures.sides(thrown)).isEqualTo(new Failures.Sides("a long", "b long"));
  }

  @Test
  void findsTheExceptionThatTheTestWanted() {
    List<Executable> assertions =
        List.of(
            () -> Assertions.assertThrows(IOException.class, () -> {}),
            () -> Assertions.assertThrows(IOException.class, () -> Integer.parseInt("")),
            () -> org.junit.Assert.assertThrows(IOException.class, () -> {}),
            () -> org.junit.Assert.assertThrows(IOException.class, () -> Integer.parseInt("")),
            FailuresTest::failsInATry);

    assertThat(assertions)
        .map(each -> Failures.of(TESTS, thrownBy(each)))
        .allSatisfy(
            failure -> {
              assertThat(failure.expectedException()).isEqualTo("java.io.IOException");
              assertThat(failure.expected()).isNull();
            });
  }

  @Test
  void aPlainFailureWantsNothing() {
    Failure failure = Failures.of(TESTS, thrownBy(() -> Assertions.fail("no reason")));

    assertThat(Arrays.asList(failure.expected(), failure.actual(), failure.expectedException()))
        .containsOnlyNulls();
  }

  private static void failsInATry() {
    try {
      InputStream.nullInputStream().close();
      Assertions.fail("should have thrown");
    } catch (IOException wanted) {
      assertThat(wanted).hasMessage("closed");
    }
  }

  /** With only its message and its innermost frame in this class. */
  private static Thrown thrownBy(Executable assertion) {
    AssertionError error = Assertions.assertThrows(AssertionError.class, assertion);
    StackTraceElement frame =
        Stream.of(error.getStackTrace())
            .filter(each -> each.getClassName().equals(FailuresTest.class.getName()))
            .findFirst()
            .orElseThrow();
    String frames =
        frame.getClassName() + "\t" + frame.getMethodName() + "\t" + frame.getLineNumber() + "\n";
    return new Thrown(AssertionError.class.getName(), error.getMessage(), frames, null, null);
  }
}
