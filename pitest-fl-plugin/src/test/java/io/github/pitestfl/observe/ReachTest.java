package io.github.pitestfl.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.protocol.Coverage;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReachTest {
  private final Classes classes =
      new Classes(List.of(Path.of("target/test-classes")), List.of(), List.of());
  private final Program program = new Program(classes, List.of());
  private final Baseline baseline = new Baseline(classes);
  private final int fills = block(Table.class, "<clinit>()V");
  private final int reads = block(Reader.class, "read()I");
  private final int inherits = block(Subtable.class, "size()I");
  private final int unrelated = block(Reader.class, "other()I");

  static class Table {
    static final int[] VALUES = {1};

    int first() {
      return VALUES[0];
    }
  }

  static final class Subtable extends Table {
    int size() {
      return 1;
    }
  }

  static final class Reader {
    int read() {
      return Table.VALUES[0];
    }

    int other() {
      return 0;
    }
  }

  @Test
  void anInitializerCountsForEveryTestThatWouldRunItAlone() {
    Outcome loads = outcome(Outcome.Status.PASSED, reads);
    loads.initializers = Map.of(name(Table.class), coverage(List.of("key"), fills));
    baseline.add(loads);
    baseline.add(outcome(Outcome.Status.PASSED, unrelated));
    baseline.add(outcome(Outcome.Status.PASSED, inherits));

    Reach reach = explaining(outcome(Outcome.Status.FAILED, reads));

    assertThat(reach.byBlock())
        .containsOnly(entry(fills, List.of(0, 2, 3)), entry(reads, List.of(0, 3)));
    assertThat(reach.byToken()).containsOnly(entry("key", List.of(0, 2, 3)));
  }

  @Test
  void aSkippedTestReachesNothing() {
    baseline.add(outcome(Outcome.Status.SKIPPED, unrelated));

    assertThat(explaining(outcome(Outcome.Status.FAILED, unrelated)).byBlock())
        .containsOnly(entry(unrelated, List.of(1)));
  }

  @Test
  void findsThePassingTestsOfBlocksThatNoFailingTestRuns() {
    baseline.add(outcome(Outcome.Status.PASSED, inherits));
    baseline.add(outcome(Outcome.Status.PASSED, unrelated));

    assertThat(explaining(outcome(Outcome.Status.FAILED, reads)).testsOf(List.of(reads, unrelated)))
        .containsExactly(1, 2);
  }

  private Reach explaining(Outcome failed) {
    baseline.add(failed);
    return new Reach(
        program,
        baseline,
        List.of(baseline.tests().size() - 1),
        List.of(new Solo(baseline.tests().size() - 1, failed, failed, List.of(), false, null)));
  }

  private int block(Class<?> type, String method) {
    program.instrument(name(type), new byte[0]);
    return program.firstBlock(name(type), method);
  }

  private static String name(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  private static Outcome outcome(Outcome.Status status, int block) {
    Outcome outcome = new Outcome(new TestRef("Some", "", "Some#test"), status);
    outcome.coverage = coverage(List.of(), block);
    return outcome;
  }

  private static Coverage coverage(List<String> tokens, int block) {
    BitSet blocks = new BitSet();
    blocks.set(block);
    return new Coverage(blocks, tokens);
  }
}
