package io.github.pitestfl.patch;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import io.github.pitestfl.source.Syntax;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An edit's new expression. Its placeholders, such as {@code $0}, parse as names. */
record Template(SourceText source, Expression root) {

  /** Empty where the text is no expression. */
  static Optional<Template> parse(String text) {
    ParseResult<Expression> parsed = new JavaParser().parseExpression(text);
    return parsed
        .getResult()
        .filter(root -> parsed.isSuccessful())
        .map(root -> new Template(new SourceText(text), Syntax.unwrapped(root)));
  }

  /** Empty where a placeholder has no node. */
  Optional<Snippet> fill(SourceText file, Map<String, Expression> nodes) {
    if (isPlaceholder(root)) {
      return Optional.ofNullable(nodes.get(source.of(root))).map(file::bare);
    }
    List<NameExpr> placeholders =
        root.findAll(NameExpr.class, Template::isPlaceholder).stream()
            .sorted(Comparator.comparingInt(source::start))
            .toList();
    StringBuilder filled = new StringBuilder();
    int at = source.start(root);
    for (NameExpr placeholder : placeholders) {
      Expression node = nodes.get(placeholder.getNameAsString());
      if (node == null) {
        return Optional.empty();
      }
      filled.append(source.between(at, source.start(placeholder)));
      filled.append(file.snippet(node).atLeast(Precedence.neededAt(placeholder)));
      at = source.end(placeholder);
    }
    filled.append(source.between(at, source.end(root)));
    return Optional.of(new Snippet(filled.toString(), Precedence.of(root)));
  }

  private static boolean isPlaceholder(Expression node) {
    return node instanceof NameExpr name && name.getNameAsString().matches("\\$(r|\\d+)");
  }
}
