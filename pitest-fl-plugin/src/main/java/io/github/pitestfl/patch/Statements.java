package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds, wraps and removes statements, with the indentation and line ends of those around. */
record Statements(SourceText source) {
  private static final Pattern TOKEN =
      Pattern.compile(SourceText.QUOTED + "|\\$0;?|\\} (?:catch|else|finally)|(?s:.)");
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \t]*(//.*)?\\R?");

  Rewrite remove(Statement statement) {
    if (Nodes.parent(statement) instanceof IfStmt branch
        && !Nodes.same(branch.getThenStmt(), statement)) {
      return new Rewrite(source.end(branch.getThenStmt()), source.end(statement), "");
    }
    if (!isInList(statement)) {
      return source.replace(statement, "{}");
    }
    int start = source.start(statement);
    int end = source.end(statement);
    return startsLine(start) && endsLine(end)
        ? new Rewrite(source.lineStart(start), source.nextLineStart(end), "")
        : new Rewrite(start, end, "");
  }

  /** Puts one of a statement's branches in its place. */
  Rewrite keep(Statement statement, Statement branch) {
    if (!(branch instanceof BlockStmt block && isInList(statement))) {
      return source.replace(statement, source.of(branch));
    }
    if (block.isEmpty()) {
      return remove(statement);
    }
    String inside = source.between(source.start(block) + 1, source.end(block) - 1);
    int start = source.start(block) + 1 + inside.length() - inside.stripLeading().length();
    List<String> lines = linesOf(start, start + inside.strip().length());
    return source.replace(statement, join(lines, source.start(statement)));
  }

  /**
   * @param last the same as {@code first}, or a later statement of its block
   * @param template statements on one line, with {@code $0} for the old ones
   */
  Rewrite replace(Statement first, Statement last, String template) {
    int start = source.start(first);
    int end = source.end(last);
    if (endsLine(end)) {
      end += source.between(end, source.nextLineStart(end)).stripTrailing().length();
    }
    List<String> old = linesOf(start, end);
    if (isInList(first)) {
      return new Rewrite(start, end, join(layOut(template, old, indentStep(first)), start));
    }
    // The branch or loop body had no braces. They go where the header ends.
    int header = source.between(0, start).stripTrailing().length();
    boolean afterComment = source.between(source.lineStart(header - 1), header).contains("//");
    List<String> lines = layOut("{ " + template + " }", old, indentStep(first));
    String block = join(lines, source.start(Nodes.parent(first)));
    return afterComment ? new Rewrite(start, end, block) : new Rewrite(header, end, " " + block);
  }

  /** Gives a lambda a block, in which its expression stands after the keyword. */
  Rewrite intoBlock(Statement body, String keyword, String template) {
    List<String> old = linesOf(source.start(body), source.end(body));
    List<String> statement = (keyword + String.join("\n", old) + ";").lines().toList();
    List<String> lines = layOut("{ " + template + " }", statement, indentStep(body));
    return source.replace(body, join(lines, source.start(body)));
  }

  /** The statement itself, if it is not one of several. */
  static Statement lastOfBlock(Statement statement) {
    return Nodes.parent(statement) instanceof NodeWithStatements<?> block
        ? block.getStatements().getLast().orElse(statement)
        : statement;
  }

  private static boolean isInList(Statement statement) {
    Node parent = Nodes.parent(statement);
    return parent instanceof BlockStmt
        || (parent instanceof SwitchEntry entry
            && entry.getType() == SwitchEntry.Type.STATEMENT_GROUP);
  }

  private static List<String> layOut(String template, List<String> old, String step) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int depth = 0;
    for (Matcher tokens = TOKEN.matcher(template); tokens.find(); ) {
      String token = tokens.group();
      depth -= token.startsWith("}") ? 1 : 0;
      String indent = step.repeat(Math.max(0, depth));
      if (token.startsWith("$0")) {
        old.forEach(each -> lines.add(each.isEmpty() ? each : indent + each));
      } else if (token.matches("[{};]")) {
        lines.add(indent + line.append(token).toString().strip());
        line.setLength(0);
      } else {
        line.append(token);
      }
      depth += token.equals("{") ? 1 : 0;
    }
    return lines;
  }

  /** Without the indentation of the first. */
  private List<String> linesOf(int start, int end) {
    String indent = source.indentAt(start);
    return source
        .between(start, end)
        .lines()
        .map(line -> line.startsWith(indent) ? line.substring(indent.length()) : line)
        .toList();
  }

  /** For a place that already has the first line's indentation. */
  private String join(List<String> lines, int at) {
    StringBuilder text = new StringBuilder(lines.get(0));
    for (String line : lines.subList(1, lines.size())) {
      text.append(source.lineEndAt(at)).append(line.isEmpty() ? "" : source.indentAt(at) + line);
    }
    return text.toString();
  }

  /** By how much the nearest indented node around it is indented. */
  private String indentStep(Node node) {
    String own = source.indentAt(source.start(node));
    for (Node outer = node; outer.getParentNode().isPresent(); outer = Nodes.parent(outer)) {
      String less = source.indentAt(source.start(outer));
      if (!(outer instanceof BlockStmt) && own.startsWith(less) && !own.equals(less)) {
        return own.substring(less.length());
      }
    }
    return "    ";
  }

  private boolean startsLine(int offset) {
    return source.between(source.lineStart(offset), offset).isBlank();
  }

  /** But for a comment. */
  private boolean endsLine(int offset) {
    return REST_OF_LINE.matcher(source.between(offset, source.nextLineStart(offset))).matches();
  }
}
