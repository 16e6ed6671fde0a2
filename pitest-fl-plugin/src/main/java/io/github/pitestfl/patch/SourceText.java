package io.github.pitestfl.patch;

import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import io.github.pitestfl.source.LineIndex;
import io.github.pitestfl.source.Syntax;

/** The text that a syntax tree was parsed from. */
final class SourceText {
  /** A regular expression for a string or character literal. */
  static final String QUOTED = "\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'";

  private final String text;
  private final LineIndex lines;

  SourceText(String text) {
    this.text = text;
    lines = new LineIndex(text);
  }

  String whole() {
    return text;
  }

  int start(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  private int offset(Position position) {
    return lines.startOf(position.line) + position.column - 1;
  }

  String of(Node node) {
    return between(start(node), end(node));
  }

  String between(int from, int to) {
    return text.substring(from, to);
  }

  Snippet snippet(Expression node) {
    return new Snippet(of(node), Precedence.of(node));
  }

  /** Without the parentheses around it. */
  Snippet bare(Expression node) {
    return snippet(Syntax.unwrapped(node));
  }

  /** Counted from 1. */
  int lineAt(int offset) {
    return lines.lineAt(offset);
  }

  int lineStart(int offset) {
    return lines.startOf(lineAt(offset));
  }

  int nextLineStart(int offset) {
    return lines.startOf(lineAt(offset) + 1);
  }

  /** The white space with which the line begins. */
  String indentAt(int offset) {
    return between(lineStart(offset), nextLineStart(offset)).split("[^ \t]", 2)[0];
  }

  /** That of the line itself, since a file may mix them. */
  String lineEndAt(int offset) {
    return between(lineStart(offset), nextLineStart(offset)).endsWith("\r\n") ? "\r\n" : "\n";
  }

  Rewrite replace(Node node, String with) {
    return new Rewrite(start(node), end(node), with);
  }

  /** Adds the parentheses that the place needs, and takes away those that lose their purpose. */
  Rewrite replace(Expression node, Snippet with) {
    Expression outer = Nodes.outer(node);
    boolean unwraps =
        outer instanceof EnclosedExpr
            && with.precedence() >= Math.max(Precedence.UNARY, Precedence.neededAt(outer));
    Expression place = unwraps ? outer : node;
    String written = with.atLeast(Precedence.neededAt(place));
    char before = start(place) == 0 ? ' ' : text.charAt(start(place) - 1);
    char first = written.charAt(0);
    boolean fuses =
        (before == first && (first == '-' || first == '+'))
            || (Character.isJavaIdentifierPart(before) && Character.isJavaIdentifierPart(first));
    return replace(place, fuses ? " " + written : written);
  }
}
