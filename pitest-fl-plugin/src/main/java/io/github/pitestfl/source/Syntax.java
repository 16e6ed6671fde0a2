package io.github.pitestfl.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Small questions about syntax trees. */
public final class Syntax {
  private Syntax() {}

  public static int firstLine(Node node) {
    return node.getBegin().orElseThrow().line;
  }

  private static int lastLine(Node node) {
    return node.getEnd().orElseThrow().line;
  }

  public static boolean covers(Node node, int line) {
    return firstLine(node) <= line && line <= lastLine(node);
  }

  /** As written, on one line and without comments. */
  public static String text(Node node) {
    StringBuilder text = new StringBuilder();
    boolean gap = false;
    for (JavaToken token : node.getTokenRange().orElseThrow()) {
      boolean blank = token.getCategory().isWhitespaceOrComment();
      if (!blank) {
        text.append(gap ? " " : "").append(token.getText());
      }
      gap = blank;
    }
    return text.toString();
  }

  public static Expression unwrapped(Expression expression) {
    return expression instanceof EnclosedExpr enclosed
        ? unwrapped(enclosed.getInner())
        : expression;
  }

  /** Whether the expression only names a value that is stored somewhere. */
  public static boolean isRead(Expression expression) {
    return expression.isNameExpr() || expression.isFieldAccessExpr();
  }

  public static boolean isStep(UnaryExpr unary) {
    return unary.getOperator().asString().length() == 2;
  }

  /** Whether evaluating it might change a variable. */
  public static boolean mayAssign(Expression expression) {
    return expression
        .findFirst(
            Expression.class,
            part ->
                part.isMethodCallExpr()
                    || part.isAssignExpr()
                    || part.isSwitchExpr()
                    || (part instanceof UnaryExpr unary && isStep(unary)))
        .isPresent();
  }

  /** The numeric type that a declaration converts to, or an empty string. */
  public static String numericType(Type type) {
    String name =
        type instanceof ClassOrInterfaceType box && box.isBoxedType()
            ? box.toUnboxedType().asString()
            : type.isPrimitiveType() ? type.asString() : "";
    return name.equals("boolean") ? "" : name;
  }

  /** Boxed as its own type; empty for {@code null}. */
  public static Optional<Object> valueOf(LiteralExpr literal) {
    return Optional.ofNullable(boxed(literal));
  }

  private static @Nullable Object boxed(LiteralExpr literal) {
    if (literal instanceof IntegerLiteralExpr number) {
      return number.asNumber().intValue();
    }
    if (literal instanceof LongLiteralExpr number) {
      return number.asNumber().longValue();
    }
    if (literal instanceof DoubleLiteralExpr number) {
      String digits = number.getValue().replace("_", "");
      return digits.matches(".*[fF]") ? (Object) Float.valueOf(digits) : Double.valueOf(digits);
    }
    if (literal instanceof CharLiteralExpr letter) {
      return letter.asChar();
    }
    if (literal instanceof StringLiteralExpr string) {
      return string.asString();
    }
    if (literal instanceof TextBlockLiteralExpr block) {
      return block.asString();
    }
    return literal instanceof BooleanLiteralExpr truth ? truth.getValue() : null;
  }
}
