package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.probe.Footprint;
import io.github.pitestfl.probe.KeyEvents;
import io.github.pitestfl.protocol.Coverage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Which tests depend on each block and token that an explained test depends on. A static
 * initializer runs once, but counts for every test that uses its class.
 */
public final class Reach {

  private final Program program;
  private final Baseline baseline;
  private final Map<String, Footprint> loading = new HashMap<>();
  private final Map<String, Set<String>> staticOwners = new HashMap<>();
  private final List<Integer> indexes;
  private final Map<Integer, BitSet> reaching = new HashMap<>();
  private final Map<BitSet, List<Integer>> lists = new HashMap<>();
  private final Map<Integer, List<Integer>> byBlock = new TreeMap<>();
  private final Map<String, List<Integer>> byToken = new TreeMap<>();

  /**
   * @param solos those of the failing tests that have run alone
   */
  Reach(Program program, Baseline baseline, List<Integer> failing, List<Solo> solos) {
    this.program = program;
    this.baseline = baseline;
    indexes = IntStream.range(0, baseline.tests().size()).boxed().toList();
    Map<Integer, Footprint> explained = new HashMap<>();
    failing.forEach(test -> explained.put(test, of(baseline.test(test), true)));
    for (Solo solo : solos) {
      Footprint footprint = of(baseline.test(solo.test()), solo.unsteady() != null);
      solo.coverage().forEach(coverage -> add(footprint, coverage));
      explained.put(solo.test(), footprint);
    }
    Footprint relevant = new Footprint();
    explained.values().forEach(relevant::add);
    Map<List<Object>, Footprint> alike = new HashMap<>();
    for (Integer test : indexes) {
      Baseline.Test ran = baseline.test(test);
      if (ran.verdict() != Verdict.SKIPPED) {
        Footprint footprint =
            explained.containsKey(test)
                ? explained.get(test)
                : alike.computeIfAbsent(
                    List.of(ran.path(), ran.tokens(), classOf(ran)),
                    unused -> within(relevant, of(ran, true)));
        footprint.blocks.stream()
            .forEach(block -> reaching.computeIfAbsent(block, b -> new BitSet()).set(test));
        footprint.tokens.forEach(
            token -> byToken.computeIfAbsent(token, t -> new ArrayList<>()).add(test));
      }
    }
    reaching.forEach((block, tests) -> byBlock.put(block, listOf(tests)));
  }

  /** Equal sets share one list, so that thousands of lines and tests do not multiply. */
  private List<Integer> listOf(BitSet tests) {
    return lists.computeIfAbsent(tests, unused -> tests.stream().mapToObj(indexes::get).toList());
  }

  private static Footprint within(Footprint relevant, Footprint footprint) {
    footprint.blocks.and(relevant.blocks);
    // One key has a token for each way in which it is read, and all of them count.
    footprint.tokens.removeIf(
        token -> !relevant.tokens.contains(token) && !token.startsWith(KeyEvents.PREFIX));
    return footprint;
  }

  private static String classOf(Baseline.Test test) {
    return test.id().substring(0, test.id().indexOf('#')).replace('.', '/');
  }

  /** The tests of each block, in ascending order. */
  public Map<Integer, List<Integer>> byBlock() {
    return Collections.unmodifiableMap(byBlock);
  }

  /** The tests that run any of the blocks, which no explained test need run; in ascending order. */
  List<Integer> testsOf(List<Integer> blocks) {
    BitSet tests = new BitSet();
    BitSet others = new BitSet();
    for (int block : blocks) {
      tests.or(reaching.getOrDefault(block, new BitSet()));
      others.set(block, !byBlock.containsKey(block));
    }
    for (int index = 0; index < baseline.tests().size() && !others.isEmpty(); index++) {
      Baseline.Test test = baseline.test(index);
      if (test.verdict() == Verdict.PASSED
          && others.stream()
              .anyMatch(block -> Arrays.binarySearch(test.path().blocks, block) >= 0)) {
        tests.set(index);
      }
    }
    return listOf(tests);
  }

  /** The tests of each token, in ascending order. */
  public Map<String, List<Integer>> byToken() {
    return Collections.unmodifiableMap(byToken);
  }

  /**
   * @param guess whether to count the static fields that any method of the test's class reads
   */
  private Footprint of(Baseline.Test test, boolean guess) {
    Footprint footprint = new Footprint();
    footprint.tokens.addAll(test.tokens());
    Set<String> used = new HashSet<>();
    for (int id : test.path().blocks) {
      Block block = program.block(id);
      footprint.blocks.set(id);
      used.add(block.className());
      used.addAll(block.staticOwners());
    }
    String testClass = classOf(test);
    used.add(testClass);
    if (guess) {
      used.addAll(
          staticOwners.computeIfAbsent(
              testClass, name -> ConstantPool.fieldOwners(program.classes(), name)));
    }
    used.forEach(name -> footprint.add(loading.computeIfAbsent(name, this::load)));
    return footprint;
  }

  /** What would run if the class were the first to be used. */
  private Footprint load(String className) {
    Footprint footprint = new Footprint();
    Set<String> seen = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(className));
    while (!waiting.isEmpty()) {
      String name = waiting.pop();
      if (isProjects(name) && seen.add(name)) {
        program.classes().outline(name).map(type -> type.superName).ifPresent(waiting::add);
        Coverage coverage = baseline.initializers().get(name);
        if (coverage != null) {
          add(footprint, coverage);
          for (int block : coverage.blocks) {
            waiting.add(program.block(block).className());
            waiting.addAll(program.block(block).staticOwners());
          }
        }
      }
    }
    return footprint;
  }

  private boolean isProjects(String name) {
    return program.classes().codeNames().contains(name)
        || program.classes().testNames().contains(name);
  }

  private static void add(Footprint footprint, Coverage coverage) {
    IntStream.of(coverage.blocks).forEach(footprint.blocks::set);
    footprint.tokens.addAll(List.of(coverage.tokens));
  }
}
