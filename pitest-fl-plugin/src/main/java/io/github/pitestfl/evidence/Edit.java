package io.github.pitestfl.evidence;

/**
 * One change, in source terms. The bytecode mutant, the sentence in the report and the source patch
 * all come from it.
 *
 * <p>{@code to} is Java text in which {@code $0} stands for the changed node as it was, {@code $r}
 * for a call's receiver, and {@code $1}, {@code $2}... for a call's arguments or a binary
 * operator's operands. Types outside {@code java.lang} are fully qualified. {@code $r.} vanishes
 * where the call names no receiver, and {@code $r.<init>} is the same {@code new}, {@code this} or
 * {@code super}.
 *
 * @param operator the mutator's name
 * @param from identifies the node on the site's line; see {@link Target}
 * @param description a gerund phrase, as in {@code changing `<` to `<=`}
 */
public record Edit(String operator, Target target, String from, String to, String description) {

  /** The kind of node that is changed, and what {@code from} holds for it. */
  public enum Target {
    /** The whole condition of an {@code if}, loop or ternary: its text. */
    CONDITION,
    /** A condition's operand between {@code &&}, {@code ||} and {@code !}: its text. */
    OPERAND,
    /** A binary, unary or compound-assignment operation: its symbol, without {@code =}. */
    OPERATION,
    /** A literal or inlined constant: its value as a Java literal. */
    LITERAL,
    /** A read of a local variable or field: its name. */
    VARIABLE,
    /**
     * A call: the method's name, or {@code <init>} for {@code new}, {@code this} and {@code super}.
     */
    CALL,
    /** The expression of a {@code return}: empty. */
    RETURNED,
    /** A statement that starts on the line: empty. {@code to} is zero or more statements. */
    STATEMENT,
    /** A configuration key's value: the value. {@code to} is the new value, as plain text. */
    VALUE,
    /** A configuration key, which is removed: its value. */
    KEY,
    /**
     * A value put in from the failure, for one test. It is no program, so it has no patch and no
     * place in MUSE.
     */
    EXECUTION
  }

  public boolean isProgram() {
    return target != Target.EXECUTION;
  }
}
