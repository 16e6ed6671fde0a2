package io.github.pitestfl.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Records the calls that a test makes to one method, the subject, for the weakest-precondition
 * analysis. Only the classes that the analysis has instrumented call it.
 *
 * <p>A recorded call is a list of events, each an array that starts with one of the tags below. A
 * value is null, a box, a string, or a reference: a {@code String[]} that holds the object's name.
 */
public final class Recorder {
  /** Class, method name, descriptor: a method starts. */
  public static final String ENTER = "enter";

  /** Value: the current method returns. */
  public static final String RETURN = "return";

  /** The current method ends with an exception. */
  public static final String THROW = "throw";

  /** Name, line, value: a call that the current method made has given this value. */
  public static final String OBSERVED = "observed";

  /** Object, field or index, value, place of the last write or null: a part of the state. */
  public static final String CELL = "cell";

  /** Object, class. */
  public static final String TYPE = "type";

  /** Number of an assertion: it checks this call's result. */
  public static final String CHECKED = "checked";

  /** Number of an assertion, and the value that it expects. Is drained as a call of its own. */
  public static final String EXPECTED = "expected";

  /** Something was not recorded for want of room. */
  public static final String OVERFLOW = "overflow";

  /** The object whose cells are the subject's receiver, {@code this}, and numbered arguments. */
  public static final String ARGUMENTS = "arguments";

  public static final int MAX_EVENTS = 10_000;
  public static final int MAX_CALLS = 500;
  private static final int KEPT_CALLS = 50;

  private static final Deque<Recording> calls = new ArrayDeque<>();
  private static final Writes writes = new Writes();
  private static final Map<Integer, Object[]> expected = new HashMap<>();
  private static int callCount;
  private static @Nullable Recording open;

  private Recorder() {}

  /** Returns the latest calls, oldest first, and forgets them. */
  @SuppressWarnings("NonApiType") // The caller needs a type that is known to be serializable.
  public static synchronized ArrayList<Object> drain() {
    ArrayList<Object> drained = new ArrayList<>();
    calls.forEach(call -> drained.add(call.events()));
    expected.values().forEach(event -> drained.add(alone(event)));
    if (callCount > MAX_CALLS) {
      drained.add(alone(new Object[] {OVERFLOW}));
    }
    calls.clear();
    callCount = 0;
    open = null;
    expected.clear();
    return drained;
  }

  /**
   * The subject is about to start.
   *
   * @param classes those whose static fields are inputs, with spaces between their internal names
   */
  public static synchronized void begin(
      @Nullable Object receiver, Object[] arguments, Class<?> owner, String classes) {
    if (open != null || ++callCount > MAX_CALLS) {
      return;
    }
    // Opened first: a class initializer that the snapshot sets off may call the subject.
    Recording recording = new Recording(owner.getClassLoader(), writes);
    open = recording;
    recording.snapshot(receiver, arguments, classes.split(" "));
    if (calls.size() == KEPT_CALLS) {
      calls.removeFirst();
    }
    calls.add(recording);
  }

  public static synchronized void enter(String owner, String name, String descriptor) {
    if (open != null && open.isListening()) {
      open.enter(owner, name, descriptor);
    }
  }

  public static synchronized void returned(@Nullable Object value) {
    if (open != null && open.isListening() && open.leave(RETURN, value)) {
      open = null;
    }
  }

  public static synchronized void threw() {
    if (open != null && open.isListening() && open.leave(THROW, null)) {
      open = null;
    }
  }

  public static synchronized void observed(@Nullable Object value, String name, int line) {
    if (open != null && open.isListening()) {
      open.observed(name, line, value);
    }
  }

  /** Project code stores a value; for a static field, the target is the class. */
  public static synchronized void wrote(
      @Nullable Object target, Object key, @Nullable Object value, Class<?> writer, String place) {
    if (target != null) {
      writes.add(writer.getClassLoader(), target, key, value, place);
    }
  }

  /** The test has just received the result that it goes on to check. */
  public static synchronized void checked(int assertion) {
    if (!calls.isEmpty()) {
      calls.getLast().events().add(new Object[] {CHECKED, assertion});
    }
  }

  public static synchronized void expected(@Nullable Object value, int assertion) {
    expected.put(assertion, new Object[] {EXPECTED, assertion, Recording.plain(value, EXPECTED)});
  }

  private static Object alone(Object[] event) {
    ArrayList<Object[]> events = new ArrayList<>();
    events.add(event);
    return events;
  }
}
