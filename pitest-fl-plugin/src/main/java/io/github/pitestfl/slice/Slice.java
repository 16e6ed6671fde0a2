package io.github.pitestfl.slice;

import io.github.pitestfl.instrument.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * The blocks on which a failure depends, the nearest to it first.
 *
 * @param data those whose values flow into it
 * @param all those, and the branches and calls that let them run
 */
public record Slice(List<Integer> data, List<Integer> all) {
  public static final Slice NONE = new Slice(List.of(), List.of());

  /** Past this many executed blocks the replay costs more than the experiments that it saves. */
  private static final int LONGEST_TRACE = 60_000;

  /**
   * @param blocks of the project and the test, in the order of execution up to the failure
   * @param failed whether a block is on the line of the assertion, or the line that threw
   */
  public static Slice of(Program program, int[] blocks, IntPredicate failed) {
    if (blocks.length > LONGEST_TRACE) {
      return NONE;
    }
    List<Step> ends = new ArrayList<>();
    try {
      new Replayer(
              program,
              blocks,
              step ->
                  Optional.of(step).filter(each -> failed.test(each.block)).ifPresent(ends::add))
          .run();
    } catch (AnalyzerException | IndexOutOfBoundsException lostTrack) {
      return NONE;
    }
    // In a loop, the line's earlier executions did not fail.
    long turns =
        IntStream.of(blocks).filter(block -> !ends.isEmpty() && block == ends.get(0).block).count();
    List<Step> last =
        ends.subList(ends.size() - (int) (ends.size() / Math.max(1, turns)), ends.size());
    return new Slice(reached(last, false), reached(last, true));
  }

  private static List<Integer> reached(List<Step> ends, boolean throughControl) {
    Set<Step> seen = new HashSet<>(ends);
    Deque<Step> waiting = new ArrayDeque<>(ends);
    Set<Integer> blocks = new LinkedHashSet<>();
    while (!waiting.isEmpty()) {
      Step step = waiting.remove();
      blocks.add(step.block);
      for (Step input : step.inputs) {
        if (seen.add(input)) {
          waiting.add(input);
        }
      }
      if (throughControl && step.control != null && seen.add(step.control)) {
        waiting.add(step.control);
      }
    }
    return List.copyOf(blocks);
  }
}
