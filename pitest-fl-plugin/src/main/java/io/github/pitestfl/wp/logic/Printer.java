package io.github.pitestfl.wp.logic;

import java.util.List;
import java.util.Map;

/** Writes a term as Java. Of each choice in it, it writes the side that the input takes. */
public final class Printer {
  private static final int MAX_LENGTH = 120;

  private final Map<String, String> labels;
  private final StringBuilder text = new StringBuilder();

  /** Where the text ends, or 0. It is never inside a literal, so a secret can still be masked. */
  private int cut;

  Printer(Map<String, String> labels) {
    this.labels = labels;
  }

  /** A value as the source would have it. */
  public static String literal(Object value) {
    if (value instanceof Reference reference) {
      return reference.name().substring(reference.name().lastIndexOf('.') + 1);
    }
    if (value instanceof Character letter) {
      return letter < ' ' ? "(char) " + (int) letter : "'" + letter + "'";
    }
    if (value instanceof String string) {
      return '"' + string.replace("\n", "\\n").replace("\r", "\\r") + '"';
    }
    return value == Unknown.VALUE ? "?" : value.toString();
  }

  String print(Term term, Evaluation input, boolean negated) {
    text.setLength(0);
    cut = 0;
    if (!negated) {
      write(term, input, 0);
    } else if (term.op().isComparison()) {
      infix(term.op().negated(), term, input);
    } else {
      text.append('!');
      write(term, input, Op.NOT.precedence());
    }
    return cut > 0 ? text.substring(0, cut) + "..." : text.toString();
  }

  private void write(Term term, Evaluation input, int context) {
    // Shared terms are written once for each use, which could go on for 2^depth characters.
    if (text.length() > MAX_LENGTH) {
      cut = cut > 0 ? cut : text.length();
      return;
    }
    switch (term.op()) {
      case CONSTANT -> text.append(literal(term.detail()));
      case VARIABLE -> text.append(labels.getOrDefault((String) term.detail(), "?"));
      case GIVEN -> write(term.operand(0), input, context);
      case NAMED -> {
        if (term.detail().equals("")) {
          write(term.operand(0), input, context);
        } else {
          text.append(term.detail());
        }
      }
      case CHOICE -> {
        if (input.isBoolean(term.operand(0))) {
          write(input.taken(term), input, context);
        } else {
          text.append('?');
        }
      }
      case ELEMENT -> list(term.detail() + "[", term.operands().subList(0, 1), "]", input);
      case ABS, MIN, MAX -> list(term.op().symbol() + "(", term.operands(), ")", input);
      case LENGTH, CHAR_AT -> {
        write(term.operand(0), input, term.op().precedence());
        List<Term> arguments = term.operands().subList(1, term.operands().size());
        list("." + term.op().symbol() + "(", arguments, ")", input);
      }
      default -> {
        // A loop's counter would be written as 0 + 1 + 1 + 1.
        if (Arithmetic.isNumber(input.of(term)) && isOnlyLiterals(term, input)) {
          text.append(literal(input.of(term)));
        } else {
          operation(term, input, term.op().precedence() < context);
        }
      }
    }
  }

  private static boolean isOnlyLiterals(Term term, Evaluation input) {
    return input.flowOf(term).terms().stream()
        .noneMatch(
            part ->
                part.op() == Op.VARIABLE || (part.op() == Op.NAMED && !part.detail().equals("")));
  }

  private void operation(Term term, Evaluation input, boolean parentheses) {
    text.append(parentheses ? "(" : "");
    if (term.operands().size() == 1) {
      text.append(term.op() == Op.CAST ? "(" + term.detail() + ") " : term.op().symbol());
      write(term.operand(0), input, term.op().precedence() + 1);
    } else {
      infix(term.op(), term, input);
    }
    text.append(parentheses ? ")" : "");
  }

  private void infix(Op op, Term term, Evaluation input) {
    write(term.operand(0), input, op.precedence());
    text.append(' ').append(op.symbol()).append(' ');
    write(term.operand(1), input, op.precedence() + 1);
  }

  private void list(String open, List<Term> terms, String close, Evaluation input) {
    text.append(open);
    for (int i = 0; i < terms.size(); i++) {
      text.append(i > 0 ? ", " : "");
      write(terms.get(i), input, 0);
    }
    text.append(close);
  }
}
