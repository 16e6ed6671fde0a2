package io.github.pitestfl.wp.logic;

import java.util.List;

/** The paper's language, with a forward jump for returns, breaks and unrolled loops. */
public sealed interface Statement {

  record Assign(Term variable, Term value) implements Statement {}

  record If(Term condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

  /** Statements that an {@link Exit} with the same label leaves. */
  record Block(int label, List<Statement> body) implements Statement {}

  record Exit(int label) implements Statement {}

  /**
   * Ends the program without reaching the postcondition.
   *
   * @param verdict false where it fails, {@link Unknown} where nobody knows what comes next
   */
  record Stop(Object verdict) implements Statement {}
}
