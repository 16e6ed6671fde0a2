package io.github.pitestfl.mutate;

import java.util.function.Consumer;

/** Code that runs at one instruction while its mutant is active. */
public record Splice(int at, Kind kind, Consumer<Code> code) {
  /** When the code runs. */
  public enum Kind {
    BEFORE,
    INSTEAD,
    /** With whatever is thrown out of the method, from that instruction on, on the stack. */
    ON_THROW
  }

  static Splice before(int at, Consumer<Code> code) {
    return new Splice(at, Kind.BEFORE, code);
  }

  static Splice instead(int at, Consumer<Code> code) {
    return new Splice(at, Kind.INSTEAD, code);
  }
}
