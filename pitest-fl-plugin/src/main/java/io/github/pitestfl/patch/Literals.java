package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.NullLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Rewrites a literal, or a constant that the compiler has inlined. */
record Literals(SourceText source, Constants constants, Template from, Template to) {

  List<Rewrite> at(Node node) {
    Optional<Snippet> other = to.fill(source, Map.of());
    if (other.isEmpty() || !(node instanceof Expression expression)) {
      return List.of();
    }
    Optional<Object> old = constants.valueOf(from.root());
    if (node instanceof UnaryExpr step
        && Syntax.isStep(step)
        && old.filter(value -> Constants.alike(value, 1)).isPresent()) {
      String assignment = " " + step.getOperator().asString().charAt(0) + "= ";
      return List.of(
          source.replace(step, source.of(step.getExpression()) + assignment + other.get().text()));
    }
    if (!matches(expression, old)) {
      return List.of();
    }
    Optional<Object> value = constants.valueOf(to.root());
    if (value.isEmpty()) {
      return List.of(source.replace(expression, other.get()));
    }
    List<Rewrite> rewrites = new ArrayList<>();
    privateDefinition(expression)
        .map(definition -> source.replace(definition, spell(definition, value.get(), other.get())))
        .ifPresent(rewrite -> rewrites.add(rewrite.asShared()));
    rewrites.add(
        simplified(expression, value.get())
            .orElseGet(
                () -> source.replace(expression, spell(expression, value.get(), other.get()))));
    return rewrites;
  }

  /** The compiler folds a constant expression into one value, so only the whole counts. */
  private boolean matches(Expression node, Optional<Object> wanted) {
    if (wanted.isEmpty()) {
      return node instanceof NullLiteralExpr && from.root() instanceof NullLiteralExpr;
    }
    boolean isPart =
        Nodes.parent(Nodes.outer(node)) instanceof Expression whole
            && constants.valueOf(whole).isPresent();
    return !isPart
        && !node.isEnclosedExpr()
        && constants.valueOf(node).filter(v -> Constants.alike(v, wanted.get())).isPresent();
  }

  /** Nobody writes {@code n + 0} or {@code n * 1}. */
  private Optional<Rewrite> simplified(Expression node, Object value) {
    if (!(Nodes.parent(node) instanceof BinaryExpr operation)) {
      return Optional.empty();
    }
    boolean right = Nodes.same(operation.getRight(), node);
    boolean neutral =
        switch (operation.getOperator()) {
          case PLUS -> Constants.alike(value, 0);
          case MINUS -> right && Constants.alike(value, 0);
          case MULTIPLY -> Constants.alike(value, 1);
          case DIVIDE -> right && Constants.alike(value, 1);
          default -> false;
        };
    // A wider constant also sets the type of the operation.
    return neutral && node instanceof IntegerLiteralExpr
        ? Optional.of(
            source.replace(
                operation, source.bare(right ? operation.getLeft() : operation.getRight())))
        : Optional.empty();
  }

  /** The new value, in the notation of the old one. */
  private Snippet spell(Expression old, Object value, Snippet plain) {
    if (!(value instanceof Number number) || number.doubleValue() != number.intValue()) {
      return plain;
    }
    int whole = number.intValue();
    String written = source.of(old);
    if (old instanceof BooleanLiteralExpr) {
      return Snippet.primary(String.valueOf(whole != 0));
    } else if (old instanceof CharLiteralExpr && whole >= ' ' && whole <= '~') {
      return Snippet.primary((whole == '\'' || whole == '\\' ? "'\\" : "'") + (char) whole + "'");
    } else if (old instanceof IntegerLiteralExpr && written.startsWith("0x") && whole >= 0) {
      String digits = Integer.toHexString(whole);
      boolean upper = written.matches(".*[A-F].*");
      return Snippet.primary("0x" + (upper ? digits.toUpperCase(Locale.ROOT) : digits));
    } else if (old instanceof IntegerLiteralExpr) {
      return new Snippet(String.valueOf(whole), plain.precedence());
    } else if (old instanceof CastExpr cast) {
      String type = source.between(source.start(cast), source.start(cast.getExpression()));
      return new Snippet(type + spell(cast.getExpression(), value, plain).text(), Precedence.UNARY);
    }
    long step = whole - (constants.valueOf(old).orElse("") instanceof Number n ? n.longValue() : 0);
    return old instanceof NodeWithSimpleName && Constants.isWhole(value) && Math.abs(step) == 1
        ? new Snippet(written + (step > 0 ? " + 1" : " - 1"), Precedence.of("+"))
        : plain;
  }

  /**
   * The literal that defines a constant which only this file's methods use. Any other constant may
   * be inlined in classes that are not compiled again.
   */
  private Optional<Expression> privateDefinition(Expression use) {
    if (!(use instanceof NameExpr name)) {
      return Optional.empty();
    }
    if (Constants.finalLocal(name).isPresent()) {
      return Constants.finalLocal(name).filter(LiteralExpr.class::isInstance);
    }
    List<VariableDeclarator> declared =
        constants
            .file()
            .findAll(VariableDeclarator.class, each -> each.getName().equals(name.getName()));
    boolean confined =
        declared.size() == 1
            && Nodes.parent(declared.get(0)) instanceof FieldDeclaration field
            && field.isPrivate()
            && constants.file().stream()
                .filter(node -> Reads.isReadOf(node, name.getNameAsString()))
                .allMatch(Literals::isInMethod);
    return confined
        ? declared.get(0).getInitializer().filter(LiteralExpr.class::isInstance)
        : Optional.empty();
  }

  private static boolean isInMethod(Node node) {
    return node instanceof BodyDeclaration
        ? node instanceof CallableDeclaration
        : node.getParentNode().filter(Literals::isInMethod).isPresent();
  }
}
