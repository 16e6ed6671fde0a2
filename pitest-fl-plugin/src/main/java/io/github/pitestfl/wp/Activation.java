package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One execution of a method in the recorded run, and what the calls that it made gave. */
final class Activation {
  /**
   * @param line 0 for a call that threw
   * @param callee the project method that ran, if one did
   */
  record Step(String name, int line, Object value, @Nullable Activation callee) {}

  final String owner;
  final String name;
  final String descriptor;
  final List<Step> steps = new ArrayList<>();

  /** Null if it threw. */
  @Nullable Object result;

  private int position;

  Activation(String owner, String name, String descriptor) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
  }

  /**
   * The next step of this name within the node's lines. Calls that the compiler added are skipped.
   */
  Optional<Step> next(String stepName, Node node) {
    for (int i = position; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.name().equals(stepName) && (step.line() == 0 || Syntax.covers(node, step.line()))) {
        position = i + 1;
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }
}
