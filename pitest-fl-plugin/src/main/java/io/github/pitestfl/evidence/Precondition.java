package io.github.pitestfl.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The weakest-precondition analysis of one failing test.
 *
 * @param abstained why the technique gives no answer; null where it does
 * @param explanation what would have to hold for this input, in source terms; empty if abstained
 * @param suspects the sites of the conflicting nodes; fewer, where other tests narrow a long list
 * @param nodes the formula, children before parents, so the root is last
 */
public record Precondition(
    int test,
    @Nullable String abstained,
    String explanation,
    List<Integer> suspects,
    List<Node> nodes) {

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
