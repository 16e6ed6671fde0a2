package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Rewrites calls of methods and constructors. */
record Calls(SourceText source, Template to) {
  static final String CONSTRUCTOR = "<init>";

  static boolean isCallOf(Node node, String name) {
    return name.equals(CONSTRUCTOR)
        ? node instanceof ObjectCreationExpr || node instanceof ExplicitConstructorInvocationStmt
        : node instanceof MethodCallExpr call && call.getNameAsString().equals(name);
  }

  Optional<Rewrite> at(Node node) {
    List<Expression> arguments = ((NodeWithArguments<?>) node).getArguments();
    Map<String, Expression> parts = new HashMap<>();
    IntStream.range(0, arguments.size())
        .forEach(nth -> parts.put("$" + (nth + 1), arguments.get(nth)));
    if (node instanceof MethodCallExpr call) {
      call.getScope().ifPresent(receiver -> parts.put("$r", receiver));
    }
    if (to.root() instanceof MethodCallExpr other
        && other.getScope().filter(scope -> to.source().of(scope).equals("$r")).isPresent()) {
      return onSameReceiver(node, arguments, other, parts);
    }
    if (node instanceof Expression call) {
      if (!parts.containsKey("$r") && to.source().of(to.root()).equals("$r")) {
        return Optional.of(source.replace(call, Snippet.primary("this")));
      }
      parts.put("$0", call);
      return to.fill(source, parts).map(filled -> source.replace(call, filled));
    }
    return Optional.empty();
  }

  /** Changes the name and the arguments where they stand, so that line breaks stay. */
  private Optional<Rewrite> onSameReceiver(
      Node node, List<Expression> old, MethodCallExpr other, Map<String, Expression> parts) {
    int start = source.start(node);
    String name = "";
    int afterName = start;
    if (node instanceof MethodCallExpr call) {
      start = source.start(call.getName());
      name = other.getNameAsString();
      afterName = source.end(call.getName());
      // A variable number of arguments counts as one in the edit.
      if (!name.equals(call.getNameAsString()) && isInOrder(other.getArguments())) {
        return Optional.of(source.replace(call.getName(), name));
      }
    }
    int open = old.isEmpty() ? source.whole().indexOf(')', afterName) : source.start(old.get(0));
    StringBuilder text = new StringBuilder(name).append(source.between(afterName, open));
    for (int nth = 0; nth < other.getArguments().size(); nth++) {
      Optional<Snippet> argument =
          new Template(to.source(), other.getArgument(nth)).fill(source, parts);
      if (argument.isEmpty()) {
        return Optional.empty();
      }
      text.append(separatorBefore(old, nth)).append(argument.get().text());
    }
    int close = old.isEmpty() ? open : source.end(old.get(old.size() - 1));
    return Optional.of(new Rewrite(start, close, text.toString()));
  }

  private boolean isInOrder(List<Expression> arguments) {
    return IntStream.range(0, arguments.size())
        .allMatch(nth -> to.source().of(arguments.get(nth)).equals("$" + (nth + 1)));
  }

  private String separatorBefore(List<Expression> old, int nth) {
    if (nth == 0) {
      return "";
    }
    return nth < old.size()
        ? source.between(source.end(old.get(nth - 1)), source.start(old.get(nth)))
        : ", ";
  }
}
