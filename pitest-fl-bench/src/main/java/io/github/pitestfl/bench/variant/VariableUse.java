package io.github.pitestfl.bench.variant;

import java.util.List;

/** A reference to a local variable, which may become another local of the same type. */
record VariableUse(int node, String name, List<String> others) implements Piece {

  @Override
  public void render(Rendering out) {
    if (!out.mutates(node)) {
      out.append(name);
      return;
    }
    int start = out.offset();
    String other = out.pick(others);
    out.append(other);
    out.altered(node, other, "used " + other + " for " + name, start);
  }
}
