package io.github.pitestfl.patch;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.source.Syntax;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the constant expressions of one class, as far as is needed to recognize them. A value
 * is a string or a number: characters and booleans are numbers, as in a class file.
 *
 * @param className internal name
 */
record Constants(Classes classes, String className, CompilationUnit file) {

  static boolean alike(Object one, Object other) {
    if (one instanceof Number a && other instanceof Number b) {
      return (isWhole(a) && isWhole(b))
          ? a.longValue() == b.longValue()
          : a.floatValue() == b.floatValue();
    }
    return one.equals(other);
  }

  static boolean isWhole(Object value) {
    return value instanceof Integer || value instanceof Long;
  }

  Optional<Object> valueOf(Expression expression) {
    Expression node = Syntax.unwrapped(expression);
    if (node instanceof IntegerLiteralExpr number) {
      // The digits of the least int fit only in a long.
      return Optional.of(number.asNumber());
    } else if (node instanceof LiteralExpr literal) {
      return Syntax.valueOf(literal).map(Constants::asInClassFile);
    } else if (node instanceof CastExpr cast && cast.getType().isPrimitiveType()) {
      return valueOf(cast.getExpression());
    } else if (node instanceof UnaryExpr sign && sign.getOperator() == UnaryExpr.Operator.MINUS) {
      return valueOf(sign.getExpression()).flatMap(value -> fold(0, "-", value));
    } else if (node instanceof BinaryExpr binary) {
      String symbol = binary.getOperator().asString();
      return valueOf(binary.getLeft())
          .flatMap(left -> valueOf(binary.getRight()).flatMap(right -> fold(left, symbol, right)));
    } else if (node instanceof NameExpr name) {
      Optional<Expression> local = finalLocal(name);
      return local.isPresent()
          ? valueOf(local.get())
          : field(Stream.concat(enclosing(), staticallyImported()), name.getNameAsString());
    } else if (node instanceof FieldAccessExpr access
        && access.getScope() instanceof NameExpr type) {
      return field(typesNamed(type.getNameAsString()), access.getNameAsString());
    }
    return Optional.empty();
  }

  private static Object asInClassFile(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return value instanceof Character letter ? Integer.valueOf(letter) : value;
  }

  /** The initializer of the final local variable that a name stands for. */
  static Optional<Expression> finalLocal(NameExpr name) {
    return Stream.<Node>iterate(name, node -> node.getParentNode().isPresent(), Nodes::parent)
        .filter(BlockStmt.class::isInstance)
        .flatMap(block -> block.getChildNodes().stream())
        .filter(statement -> Nodes.range(statement).isBefore(Nodes.range(name).begin))
        .flatMap(
            statement ->
                statement instanceof ExpressionStmt plain
                    ? plain.getExpression().toVariableDeclarationExpr().stream()
                    : Stream.empty())
        .filter(VariableDeclarationExpr::isFinal)
        .flatMap(declaration -> declaration.getVariables().stream())
        .filter(variable -> variable.getName().equals(name.getName()))
        .findFirst()
        .flatMap(VariableDeclarator::getInitializer);
  }

  private static Optional<Object> fold(Object left, String symbol, Object right) {
    if (!(left instanceof Number a && right instanceof Number b)) {
      boolean joins = symbol.equals("+") && left instanceof String && right instanceof String;
      return joins ? Optional.of("" + left + right) : Optional.empty();
    }
    if (isWhole(a) && isWhole(b)) {
      return Optional.ofNullable(
          switch (symbol) {
            case "+" -> (Object) (a.longValue() + b.longValue());
            case "-" -> a.longValue() - b.longValue();
            case "*" -> a.longValue() * b.longValue();
            case "/" -> b.longValue() == 0 ? null : a.longValue() / b.longValue();
            case "<<" -> a.longValue() << b.longValue();
            case "|" -> a.longValue() | b.longValue();
            default -> null;
          });
    }
    return Optional.ofNullable(
        switch (symbol) {
          case "+" -> (Object) (a.doubleValue() + b.doubleValue());
          case "-" -> a.doubleValue() - b.doubleValue();
          case "*" -> a.doubleValue() * b.doubleValue();
          case "/" -> a.doubleValue() / b.doubleValue();
          default -> null;
        });
  }

  private Optional<Object> field(Stream<String> owners, String name) {
    return owners
        .flatMap(owner -> classes.lineage(owner).stream())
        .flatMap(type -> type.fields.stream())
        .filter(field -> field.name.equals(name))
        .map(field -> field.value)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** The class itself, and those around it. */
  private Stream<String> enclosing() {
    return IntStream.iterate(
            className.length(), end -> end > 0, end -> className.lastIndexOf('$', end - 1))
        .mapToObj(end -> className.substring(0, end));
  }

  private Stream<String> staticallyImported() {
    return file.getImports().stream()
        .filter(ImportDeclaration::isStatic)
        .map(each -> each.isAsterisk() ? path(each) : path(each).replaceFirst("/[^/]*$", ""));
  }

  private Stream<String> typesNamed(String name) {
    Stream<String> imported =
        file.getImports().stream()
            .map(each -> each.isAsterisk() ? path(each) + "/" + name : path(each))
            .filter(type -> type.endsWith("/" + name));
    String neighbour = className.substring(0, className.lastIndexOf('/') + 1) + name;
    return Stream.of(
            enclosing().map(outer -> outer + "$" + name),
            imported,
            Stream.of(neighbour, "java/lang/" + name))
        .flatMap(types -> types);
  }

  private static String path(ImportDeclaration declaration) {
    return declaration.getNameAsString().replace('.', '/');
  }
}
