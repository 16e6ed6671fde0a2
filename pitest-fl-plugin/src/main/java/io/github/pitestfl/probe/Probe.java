package io.github.pitestfl.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records which blocks run and what else a test touches. */
public final class Probe {
  /** The most blocks that a project may have: about two million lines. */
  public static final int CAPACITY = 1 << 22;

  private static final int LONGEST_TRACE = 1 << 21;

  private static final int PAGE_BITS = 9;

  /** The blocks that have run since they were last collected, and the pages that hold any. */
  private static final boolean[] RAN = new boolean[CAPACITY];

  private static final boolean[] PAGES = new boolean[CAPACITY >> PAGE_BITS];
  private static final boolean[] BLANK = new boolean[PAGES.length];

  private static final Object LOCK = new Object();
  private static final List<Initializer> RUNNING = new ArrayList<>();
  private static Map<String, Footprint> initializers = new HashMap<>();
  private static Footprint outermost = new Footprint();
  private static int @Nullable [] trace;
  private static int traceLength;
  private static volatile Map<String, String> overlay = Map.of();

  private Probe() {}

  /**
   * In the suite this makes no call, which would keep the JIT from optimizing the loop around it.
   */
  public static void hit(int block) {
    if (!RAN[block]) {
      RAN[block] = true;
      PAGES[block >> PAGE_BITS] = true;
    }
    if (trace != null) {
      record(block);
    }
  }

  /** Records, like a block, something that has no number: a key, a file, a port. */
  public static void read(String token) {
    synchronized (LOCK) {
      innermost().tokens.add(token);
    }
  }

  /** A block of the traced test begins. */
  public static void testBlock(int block) {
    record(-1 - block);
  }

  /** What a static initializer does is kept apart: every user of its class depends on it. */
  public static void enterInitializer(String className) {
    synchronized (LOCK) {
      collect();
      RUNNING.add(new Initializer(className));
      if (RUNNING.size() == 1) {
        Budget.suspend();
        Switch.suspend();
      }
    }
  }

  public static void exitInitializer(String className) {
    synchronized (LOCK) {
      collect();
      for (int at = RUNNING.size() - 1; at >= 0; at--) {
        if (RUNNING.get(at).className.equals(className)) {
          initializers.put(className, RUNNING.remove(at).footprint);
          if (RUNNING.isEmpty()) {
            Budget.resume();
            Switch.resume();
          }
          return;
        }
      }
    }
  }

  /** What ran outside static initializers since the last call. */
  public static Footprint drain() {
    synchronized (LOCK) {
      collect();
      Footprint drained = outermost;
      outermost = new Footprint();
      return drained;
    }
  }

  /** The static initializers that ended since the last call, by internal class name. */
  public static Map<String, Footprint> drainInitializers() {
    synchronized (LOCK) {
      Map<String, Footprint> drained = initializers;
      initializers = new HashMap<>();
      return drained;
    }
  }

  public static void startTrace() {
    synchronized (LOCK) {
      trace = new int[1024];
      traceLength = 0;
    }
  }

  /** Every block in the order of execution, and -1 - n for block n of a test. Empty if too long. */
  public static int[] endTrace() {
    synchronized (LOCK) {
      int[] whole = trace == null ? new int[0] : Arrays.copyOf(trace, traceLength);
      trace = null;
      return whole;
    }
  }

  /** The configuration values of the current experiment. */
  public static Map<String, String> overlay() {
    return overlay;
  }

  public static void useOverlay(Map<String, String> values) {
    overlay = values;
  }

  private static void record(int event) {
    synchronized (LOCK) {
      if (trace != null && traceLength == trace.length) {
        trace = traceLength == LONGEST_TRACE ? null : Arrays.copyOf(trace, 2 * traceLength);
      }
      if (trace != null) {
        trace[traceLength++] = event;
      }
    }
  }

  private static Footprint innermost() {
    return RUNNING.isEmpty() ? outermost : RUNNING.get(RUNNING.size() - 1).footprint;
  }

  /** Moves the blocks that have run into the innermost open footprint. */
  private static void collect() {
    BitSet blocks = innermost().blocks;
    for (int page = take(PAGES, 0, PAGES.length);
        page >= 0;
        page = take(PAGES, page + 1, PAGES.length)) {
      int end = (page + 1) << PAGE_BITS;
      for (int block = take(RAN, page << PAGE_BITS, end);
          block >= 0;
          block = take(RAN, block + 1, end)) {
        blocks.set(block);
      }
    }
  }

  /** Clears the first flag of a range and returns its index, or -1 if none is set. */
  private static int take(boolean[] flags, int from, int to) {
    int offset = Arrays.mismatch(flags, from, to, BLANK, 0, to - from);
    if (offset < 0) {
      return -1;
    }
    flags[from + offset] = false;
    return from + offset;
  }

  private static final class Initializer {
    final String className;
    final Footprint footprint = new Footprint();

    Initializer(String className) {
      this.className = className;
    }
  }
}
