package io.github.pitestfl.wp;

import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import io.github.pitestfl.wp.logic.Unknown;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One call of the method under analysis, decoded from the {@link Recorder}'s events. */
final class RecordedCall {
  static final Reference ARGUMENTS = new Reference(Recorder.ARGUMENTS);

  /** Arguments, fields and array elements when the call began, by variable name. */
  final Map<String, Object> inputs = new HashMap<>();

  /** The fields of objects that turned up later, when they did. */
  final Map<String, Object> laterInputs = new HashMap<>();

  /** Where project code last wrote an input. */
  final Map<String, Origin> writes = new HashMap<>();

  final Map<Reference, String> types = new HashMap<>();

  /** The assertions, by their number, that received its result. */
  final Set<Object> checkedBy = new HashSet<>();

  /** What assertions, by their number, last expected. */
  final Map<Object, Object> expected = new HashMap<>();

  @Nullable Activation activation;
  boolean complete = true;

  private final Deque<Activation> running = new ArrayDeque<>();
  private @Nullable Activation justEnded;

  static List<RecordedCall> decode(List<Object> drained) {
    List<RecordedCall> calls = new ArrayList<>();
    for (Object events : drained) {
      RecordedCall call = new RecordedCall();
      for (Object event : (List<?>) events) {
        call.accept((Object[]) event);
      }
      calls.add(call);
    }
    return calls;
  }

  /** Empty if the call threw. */
  Optional<Object> result() {
    return Optional.ofNullable(activation).map(call -> call.result);
  }

  boolean isOfSameMethod(RecordedCall other) {
    return activation != null
        && other.activation != null
        && activation.owner.equals(other.activation.owner)
        && activation.descriptor.equals(other.activation.descriptor);
  }

  private void accept(Object[] event) {
    switch ((String) event[0]) {
      case Recorder.CELL -> cell(new Reference((String) event[1]).cell(event[2]), event);
      case Recorder.TYPE -> types.put(new Reference((String) event[1]), (String) event[2]);
      case Recorder.ENTER -> {
        running.push(new Activation((String) event[1], (String) event[2], (String) event[3]));
        activation = running.getLast();
      }
      case Recorder.RETURN -> {
        justEnded = running.pop();
        justEnded.result = valueOf(event[1]);
      }
      case Recorder.THROW -> {
        Activation callee = running.pop();
        step(new Activation.Step(callee.name, 0, Unknown.VALUE, callee));
      }
      case Recorder.OBSERVED -> {
        Activation callee = justEnded != null && justEnded.name.equals(event[1]) ? justEnded : null;
        step(new Activation.Step((String) event[1], (Integer) event[2], valueOf(event[3]), callee));
      }
      case Recorder.CHECKED -> checkedBy.add(event[1]);
      case Recorder.EXPECTED -> expected.put(event[1], valueOf(event[2]));
      default -> complete = false;
    }
  }

  private void step(Activation.Step step) {
    justEnded = null;
    if (!running.isEmpty()) {
      running.getFirst().steps.add(step);
    }
  }

  private void cell(String variable, Object[] event) {
    // A field that hides an inherited one comes first.
    (activation == null ? inputs : laterInputs).putIfAbsent(variable, valueOf(event[3]));
    if (event[4] instanceof String place && !place.isEmpty()) {
      int colon = place.lastIndexOf(':');
      int line = Integer.parseInt(place.substring(colon + 1));
      writes.putIfAbsent(variable, new Origin(place.substring(0, colon), line, line));
    }
  }

  private static Object valueOf(@Nullable Object recorded) {
    if (recorded instanceof String[] name) {
      return new Reference(name[0]);
    }
    return recorded == null ? Reference.NULL : recorded;
  }
}
