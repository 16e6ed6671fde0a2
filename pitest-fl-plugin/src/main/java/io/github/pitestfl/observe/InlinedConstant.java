package io.github.pitestfl.observe;

import java.util.List;

/**
 * A constant whose declaration has no code, because the compiler copies its value to each use.
 *
 * @param owner internal name of the class that declares it
 * @param uses those that the suite ran
 */
public record InlinedConstant(String owner, String name, List<Use> uses) {

  /**
   * @param loads the indexes in the method of the block's instructions that load the value; none
   *     where the compiler has folded it into another
   */
  public record Use(int block, List<Integer> loads) {}
}
