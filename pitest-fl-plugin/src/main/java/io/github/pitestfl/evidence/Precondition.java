package io.github.pitestfl.evidence;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The weakest-precondition analysis of one failing test.
 *
 * @param abstained why the technique gives no answer; null where it does
 * @param explanation what would have to hold for this input, in source terms; empty if abstained
 * @param suspects the sites of the conflicting nodes; fewer, where other tests narrow a long list
 * @param nodes the formula, children before parents, so the root is last
 * @param adjustments the same for all the failing tests of one method
 */
public record Precondition(
    int test,
    @Nullable String abstained,
    String explanation,
    List<Integer> suspects,
    List<Node> nodes,
    List<Adjustment> adjustments) {

  public Precondition {
    adjustments = Objects.requireNonNullElse(adjustments, List.of());
  }

  public Precondition(
      int test,
      @Nullable String abstained,
      String explanation,
      List<Integer> suspects,
      List<Node> nodes) {
    this(test, abstained, explanation, suspects, nodes, List.of());
  }

  /**
   * Another value for a constant, with which the formula holds for every failing input. No test was
   * run on it.
   *
   * @param description a gerund phrase, as in "changing `60` to `52`"
   * @param passingCalls how many recorded calls of passing tests depend on the constant; the
   *     formula gives each the same result as before
   */
  public record Adjustment(int site, String description, int passingCalls) {}

  /**
   * One subformula.
   *
   * @param text {@code and}, {@code or}, {@code not}, or a leaf in source terms. A Boolean variable
   *     or call has its definition as its child
   * @param structural whether the {@code if} rule introduced it
   * @param observed its value for the failing input
   * @param needed its value where the test passes
   */
  public record Node(
      String text,
      List<Integer> children,
      List<Integer> sites,
      boolean structural,
      boolean observed,
      boolean needed) {

    public boolean conflicts() {
      return !structural && observed != needed;
    }
  }
}
