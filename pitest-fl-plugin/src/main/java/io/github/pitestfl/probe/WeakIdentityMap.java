package io.github.pitestfl.probe;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Attaches a value to an object without calling its methods or keeping it alive. */
final class WeakIdentityMap<V> {
  private final Map<Key, V> entries = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  void put(Object object, V value) {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      entries.remove(gone);
    }
    entries.put(new Key(object, collected), value);
  }

  @Nullable V get(Object object) {
    return entries.isEmpty() ? null : entries.get(new Key(object, null));
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object object, @Nullable ReferenceQueue<Object> queue) {
      super(object, queue);
      hash = System.identityHashCode(object);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    @SuppressWarnings({"ReferenceEquality", "PatternMatchingInstanceof"})
    public boolean equals(@Nullable Object other) {
      return other == this
          || (other instanceof Key && get() != null && get() == ((Key) other).get());
    }
  }
}
