package io.github.pitestfl.slice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution of an instruction, with those whose values it used and the one that let it run. */
final class Step {
  final int block;
  final List<Step> inputs;
  final @Nullable Step control;

  Step(int block, List<Step> inputs, @Nullable Step control) {
    this.block = block;
    this.inputs = inputs;
    this.control = control;
  }
}
