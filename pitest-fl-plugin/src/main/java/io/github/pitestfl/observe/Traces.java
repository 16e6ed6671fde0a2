package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Thrown;
import io.github.pitestfl.slice.Slice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a failing test's trace: its last step, what came before, and the slice of its failure. */
final class Traces {
  private final Program program;
  private final Lines lines;
  private final List<StackFrame> inTests;
  private final List<StackFrame> stack;
  private final String testMethod;

  private Traces(Program program, Lines lines, Baseline.Test test) {
    this.program = program;
    this.lines = lines;
    Thrown thrown = requireNonNullElse(test.thrown(), Thrown.ranAway("", ""));
    inTests = Failures.framesInTests(program.classes(), thrown);
    stack = Failures.of(program.classes(), thrown).stack();
    testMethod = test.id().replaceAll(".*#|\\[.*", "");
  }

  static Trace of(Solo solo, Baseline.Test test, Program program, Lines lines) {
    return new Traces(program, lines, test).read(solo);
  }

  private Trace read(Solo solo) {
    int[] events = untilFailure(solo.warm().isFailure() ? solo.warm() : solo.cold());
    int end = events.length;
    while (end > 0 && events[end - 1] < 0) {
      end--;
    }
    int start = end;
    while (start > 0 && !beginsStep(events[start - 1])) {
      start--;
    }

    Slice slice = slice(solo);
    return new Trace(
        solo.test(),
        sites(IntStream.of(events).limit(end).skip(start)),
        sites(IntStream.of(events).limit(start)),
        withConstants(slice.all()),
        withConstants(slice.data()));
  }

  /** The first run shows the static initializers too, but they can make it too long. */
  private Slice slice(Solo solo) {
    Optional<StackFrame> innermost =
        stack.stream().filter(frame -> isTraced(frame.className().replace('.', '/'))).findFirst();
    Map<Integer, Boolean> failed = new HashMap<>();
    IntPredicate onFailingLine =
        block ->
            failed.computeIfAbsent(block, id -> innermost.isPresent() && isAt(id, innermost.get()));
    return Stream.of(solo.cold(), solo.warm())
        .map(
            run ->
                Slice.of(
                    program,
                    IntStream.of(untilFailure(run)).map(Traces::blockOf).toArray(),
                    onFailingLine))
        .filter(slice -> !slice.all().isEmpty())
        .findFirst()
        .orElse(Slice.NONE);
  }

  private boolean isTraced(String className) {
    return program.classes().codeNames().contains(className)
        || program.classes().testNames().contains(className);
  }

  /** What runs after the failing line, such as closing a resource, has no part in the failure. */
  private int[] untilFailure(Outcome run) {
    int[] events = requireNonNullElse(run.trace, new int[0]);
    int at = events.length - 1;
    while (at >= 0
        && !(events[at] < 0
            && !inTests.isEmpty()
            && isAt(blockOf(events[at]), inTests.get(inTests.size() - 1)))) {
      at--;
    }
    if (at < 0) {
      return events;
    }
    do {
      at++;
    } while (at < events.length && !beginsStep(events[at]));
    return Arrays.copyOf(events, at);
  }

  /** Other test code, such as a callback, runs as part of a step. */
  private boolean beginsStep(int event) {
    if (event >= 0) {
      return false;
    }
    String name = program.block(blockOf(event)).methodName();
    return name.equals(testMethod)
        || inTests.stream().anyMatch(frame -> frame.method().equals(name));
  }

  private boolean isAt(int id, StackFrame frame) {
    Block block = program.block(id);
    return block.line() == frame.line()
        && block.methodName().equals(frame.method())
        && block.className().replace('/', '.').equals(frame.className());
  }

  private static int blockOf(int event) {
    return event < 0 ? -1 - event : event;
  }

  private List<Integer> withConstants(Collection<Integer> blocks) {
    return Stream.concat(
            sites(blocks.stream().mapToInt(block -> block)).stream(),
            blocks.stream().flatMap(block -> lines.constantsOf(block).stream()))
        .distinct()
        .toList();
  }

  private List<Integer> sites(IntStream events) {
    BitSet seen = new BitSet();
    Set<Integer> sites = new LinkedHashSet<>();
    events.forEach(
        event -> {
          if (event >= 0 && !seen.get(event)) {
            seen.set(event);
            Optional.ofNullable(lines.siteOf(event)).ifPresent(sites::add);
          }
        });
    return List.copyOf(sites);
  }
}
