package io.github.pitestfl.source;

import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The conditions of one file. The compiler turns each operand into one conditional jump, in the
 * order of evaluation, so this tells which jumps form one condition.
 */
public final class Conditions {
  private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "!=");

  private final IdentityHashMap<Node, Header> headers = new IdentityHashMap<>();
  private final List<Header> ordered;
  private final Set<Integer> statementLines = new HashSet<>();

  /**
   * What stands between {@code &&}, {@code ||} and {@code !}.
   *
   * @param condition the whole that it is part of
   * @param comparison its operator, if it compares
   * @param neutral the value at which it has no say in the whole
   */
  public record Operand(
      Expression expression, Expression condition, @Nullable String comparison, boolean neutral) {}

  /**
   * The operands of one statement, apart from the statements inside it.
   *
   * @param owner the lambda or member whose method has the jumps
   */
  public record Header(Node owner, int firstLine, int lastLine, List<Operand> operands) {}

  public Conditions(CompilationUnit file) {
    visit(file, file, file);
    ordered =
        headers.values().stream()
            .sorted(
                Comparator.comparingInt(Header::firstLine)
                    .thenComparing(each -> begin(each.operands.get(0).expression)))
            .toList();
  }

  /** In the order of the text. */
  public List<Header> headers() {
    return ordered;
  }

  public boolean startsStatement(int line) {
    return statementLines.contains(line);
  }

  private void visit(Node node, Node owner, Node statement) {
    if (node instanceof Expression expression && (isLogical(expression) || decides(expression))) {
      operands(expression, expression, true, owner, statement);
      return;
    }
    if (node instanceof Statement && !(node instanceof BlockStmt)) {
      statementLines.add(begin(node).line);
    }
    boolean owns = node instanceof LambdaExpr || node instanceof BodyDeclaration;
    visitChildren(node, owns ? node : owner, owns || node instanceof Statement ? node : statement);
  }

  private void visitChildren(Node node, Node owner, Node statement) {
    List<Node> children = new ArrayList<>(node.getChildNodes());
    children.sort(Comparator.comparing(Conditions::begin));
    children.forEach(child -> visit(child, owner, statement));
  }

  private void operands(
      Expression part, Expression whole, boolean neutral, Node owner, Node statement) {
    if (part instanceof EnclosedExpr enclosed) {
      operands(enclosed.getInner(), whole, neutral, owner, statement);
    } else if (part instanceof UnaryExpr not && isLogical(not)) {
      operands(not.getExpression(), whole, !neutral, owner, statement);
    } else if (part instanceof BinaryExpr both && isLogical(both) && comparison(both) == null) {
      boolean and = both.getOperator() == BinaryExpr.Operator.AND;
      operands(both.getLeft(), whole, and, owner, statement);
      operands(both.getRight(), whole, and, owner, statement);
    } else if (!(part instanceof BooleanLiteralExpr)) {
      visitChildren(part, owner, statement);
      int first = begin(statement instanceof DoStmt ? whole : statement).line;
      int last = whole.getEnd().map(end -> end.line).orElse(first);
      Header known =
          headers.getOrDefault(statement, new Header(owner, first, last, new ArrayList<>()));
      known.operands.add(new Operand(part, whole, comparison(part), neutral));
      headers.put(
          statement,
          new Header(owner, known.firstLine, Math.max(last, known.lastLine), known.operands));
    }
  }

  /** Whether it is the condition of an {@code if}, a loop or a ternary. */
  private static boolean decides(Expression expression) {
    Node parent = expression.getParentNode().orElse(expression);
    Expression condition = null;
    if (parent instanceof NodeWithCondition<?> branch) {
      condition = branch.getCondition();
    } else if (parent instanceof ForStmt loop) {
      condition = loop.getCompare().orElse(null);
    }
    return condition != null && condition.getRange().equals(expression.getRange());
  }

  private static boolean isLogical(Expression expression) {
    if (expression instanceof BinaryExpr binary) {
      return binary.getOperator() == BinaryExpr.Operator.AND
          || binary.getOperator() == BinaryExpr.Operator.OR
          || comparison(binary) != null;
    }
    return expression instanceof UnaryExpr unary
        && unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT;
  }

  private static @Nullable String comparison(Expression expression) {
    return expression instanceof BinaryExpr binary
            && COMPARISONS.contains(binary.getOperator().asString())
        ? binary.getOperator().asString()
        : null;
  }

  private static Position begin(Node node) {
    return node.getBegin().orElse(Position.HOME);
  }
}
