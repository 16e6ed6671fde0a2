package io.github.pitestfl.slice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of the replay. Of one that a library owns, only its last change is known. */
final class Thing {
  final Map<String, Datum> fields = new HashMap<>();

  /** The element that was last put in, where it is an array or a collection. */
  @Nullable Thing element;

  /** What it writes through to, as a writer does to its buffer. */
  @Nullable Thing wrapped;

  @Nullable Step lastChange;

  void change(Step step) {
    for (Thing each = this; each != null; each = each.wrapped) {
      each.lastChange = step;
    }
  }

  void addChangesTo(List<Step> inputs) {
    for (Thing each = this; each != null; each = each.wrapped) {
      if (each.lastChange != null) {
        inputs.add(each.lastChange);
      }
    }
  }
}
