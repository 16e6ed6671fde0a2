package io.github.pitestfl.bench.variant;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A block of two or more statements, of which one may be deleted, one duplicated, or two swapped.
 * Statements that move or are copied are mutated in turn.
 *
 * @param gaps the braces, space and comments before each statement, and after the last
 * @param lines where each statement starts in the original
 * @param free the statements that declare nothing; to delete or repeat a declaration would not
 *     compile
 */
record Block(
    int node, List<String> gaps, List<Piece> statements, List<Integer> lines, List<Integer> free)
    implements Piece {
  private static final int NONE = -1;
  private static final Pattern LINE_START = Pattern.compile("(\\r\\n|\\n|\\r)[ \\t]*\\z");
  private static final Pattern LINE_END = Pattern.compile("[ \\t]*[\\r\\n]");

  @Override
  public void render(Rendering out) {
    if (!out.mutates(node)) {
      renderSwapping(out, NONE, NONE);
      return;
    }
    int size = statements.size();
    switch (free.isEmpty() ? 2 : out.roll(3)) {
      case 0 -> renderDeleting(out, out.pick(free));
      case 1 -> renderDuplicating(out, out.pick(free), out.roll(size + 1));
      default -> {
        int one = out.roll(size);
        int other = (one + 1 + out.roll(size - 1)) % size;
        renderSwapping(out, Math.min(one, other), Math.max(one, other));
      }
    }
  }

  private void renderSwapping(Rendering out, int first, int second) {
    for (int place = 0; place < statements.size(); place++) {
      int statement = place == first ? second : place == second ? first : place;
      out.append(gaps.get(place));
      int start = out.offset();
      statements.get(statement).render(out);
      if (statement != place) {
        String description =
            "swapped the statements of lines " + lines.get(first) + " and " + lines.get(second);
        out.altered(node, "swap " + first + " " + second, description, start);
      }
    }
    out.append(gaps.get(statements.size()));
  }

  private void renderDeleting(Rendering out, int deleted) {
    for (int place = 0; place < statements.size(); place++) {
      String gap = gaps.get(place);
      if (place == deleted) {
        // A statement that had its lines to itself leaves no blank line to give it away.
        boolean endsLine = LINE_END.matcher(gaps.get(place + 1)).lookingAt();
        out.append(endsLine ? LINE_START.matcher(gap).replaceFirst("") : gap);
        out.altered(
            node,
            "delete " + deleted,
            "deleted the statement of line " + lines.get(deleted),
            out.offset());
      } else {
        out.append(gap);
        statements.get(place).render(out);
      }
    }
    out.append(gaps.get(statements.size()));
  }

  private void renderDuplicating(Rendering out, int copied, int before) {
    Matcher indent = LINE_START.matcher(gaps.get(copied));
    String separator = indent.find() ? indent.group() : " ";
    for (int place = 0; place < statements.size(); place++) {
      out.append(gaps.get(place));
      if (place == before) {
        renderCopy(out, copied, before);
        out.append(separator);
      }
      statements.get(place).render(out);
    }
    if (before == statements.size()) {
      out.append(separator);
      renderCopy(out, copied, before);
    }
    out.append(gaps.get(statements.size()));
  }

  private void renderCopy(Rendering out, int copied, int before) {
    int start = out.offset();
    out.renderCopy(statements.get(copied));
    out.altered(
        node,
        "copy " + copied + " " + before,
        "duplicated the statement of line " + lines.get(copied),
        start);
  }
}
