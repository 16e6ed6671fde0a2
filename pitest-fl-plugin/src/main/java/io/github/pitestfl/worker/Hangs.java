package io.github.pitestfl.worker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Remembers the methods in which tests hung. One fault can hang dozens of tests, and only the first
 * is worth the whole timeout.
 */
final class Hangs {
  private final Set<String> projectClasses;
  private final Set<String> known = new HashSet<>();

  /** The project's methods that were on every sampled stack of the test, the outermost first. */
  private List<String> unreturned = List.of();

  private int samples;

  /**
   * @param projectClasses internal names
   */
  Hangs(Set<String> projectClasses) {
    this.projectClasses = projectClasses;
  }

  void nextTest() {
    unreturned = List.of();
    samples = 0;
  }

  void sample(StackTraceElement[] stack) {
    List<String> methods = new ArrayList<>();
    for (int at = stack.length - 1; at >= 0; at--) {
      if (projectClasses.contains(stack[at].getClassName().replace('.', '/'))) {
        methods.add(stack[at].getClassName() + "#" + stack[at].getMethodName());
      }
    }
    int common = samples++ == 0 ? methods.size() : 0;
    while (common < Math.min(methods.size(), unreturned.size())
        && methods.get(common).equals(unreturned.get(common))) {
      common++;
    }
    unreturned = methods.subList(0, common);
  }

  /** The test has used up its time. */
  void remember() {
    if (!unreturned.isEmpty()) {
      known.add(unreturned.get(unreturned.size() - 1));
    }
  }

  boolean isWhereAnotherHung() {
    return !unreturned.isEmpty() && known.contains(unreturned.get(unreturned.size() - 1));
  }
}
