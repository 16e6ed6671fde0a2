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

  /** The blocks that the innermost open footprint holds already. */
  private static final boolean[] SEEN = new boolean[CAPACITY];

  private static final Object LOCK = new Object();
  private static final List<Initializer> RUNNING = new ArrayList<>();
  private static Map<String, Footprint> initializers = new HashMap<>();
  private static Footprint outermost = new Footprint();
  private static int @Nullable [] trace;
  private static int traceLength;
  private static volatile Map<String, String> overlay = Map.of();

  private Probe() {}

  public static void hit(int block) {
    if (!SEEN[block]) {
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
    synchronized (LOCK) {
      append(-1 - block);
    }
  }

  /** What a static initializer does is kept apart: every user of its class depends on it. */
  public static void enterInitializer(String className) {
    synchronized (LOCK) {
      forgetSeen();
      RUNNING.add(new Initializer(className));
      if (RUNNING.size() == 1) {
        Budget.suspend();
        Switch.suspend();
      }
    }
  }

  public static void exitInitializer(String className) {
    synchronized (LOCK) {
      forgetSeen();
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
      Footprint drained = outermost;
      forget(drained);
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
      forgetSeen();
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

  private static void record(int block) {
    synchronized (LOCK) {
      innermost().blocks.set(block);
      SEEN[block] = trace == null;
      append(block);
    }
  }

  private static void append(int event) {
    if (trace != null && traceLength == trace.length) {
      trace = traceLength == LONGEST_TRACE ? null : Arrays.copyOf(trace, 2 * traceLength);
    }
    if (trace != null) {
      trace[traceLength++] = event;
    }
  }

  private static Footprint innermost() {
    return RUNNING.isEmpty() ? outermost : RUNNING.get(RUNNING.size() - 1).footprint;
  }

  private static void forgetSeen() {
    forget(innermost());
  }

  private static void forget(Footprint footprint) {
    BitSet blocks = footprint.blocks;
    for (int block = blocks.nextSetBit(0); block >= 0; block = blocks.nextSetBit(block + 1)) {
      SEEN[block] = false;
    }
  }

  private static final class Initializer {
    final String className;
    final Footprint footprint = new Footprint();

    Initializer(String className) {
      this.className = className;
    }
  }
}
