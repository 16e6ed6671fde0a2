package io.github.pitestfl.patch;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites a whole statement.
 *
 * @param to zero or more statements
 */
record StatementEdits(SourceText source, String to) {

  List<Rewrite> at(Node node) {
    if (to.isEmpty()) {
      return removals(node);
    }
    if (!(node instanceof Statement first) || node instanceof BlockStmt) {
      return List.of();
    }
    Statements statements = new Statements(source);
    if (Nodes.isLambdaBody(first)) {
      // Only the compiler knows whether the lambda has a result.
      return List.of(
          statements.intoBlock(first, "return ", to), statements.intoBlock(first, "", to));
    }
    Statement last = Statements.lastOfBlock(first);
    if (to.matches("(return|throw)\\b.*; \\$0")) {
      // The compiler refuses statements that cannot be reached.
      return List.of(statements.replace(first, last, to.substring(0, to.lastIndexOf(" $0"))));
    }
    Rewrite alone = statements.replace(first, first, to);
    // What follows may use a variable that the statement declares, or may itself throw.
    return to.startsWith("try ")
        ? List.of(alone, statements.replace(first, last, to))
        : List.of(alone);
  }

  private List<Rewrite> removals(Node node) {
    if (node instanceof VariableDeclarator field
        && Nodes.parent(node) instanceof FieldDeclaration
        && field.getInitializer().isPresent()) {
      return List.of(new Rewrite(source.end(field.getName()), source.end(field), ""));
    }
    if (!(node instanceof ExpressionStmt statement)
        || statement.getExpression().isVariableDeclarationExpr()) {
      return List.of();
    }
    List<Rewrite> rewrites = new ArrayList<>();
    Statements statements = new Statements(source);
    if (statement.getExpression() instanceof MethodCallExpr call
        && call.getScope().orElse(null) instanceof MethodCallExpr earlier
        && earlier.getArguments().isNonEmpty()) {
      rewrites.add(source.replace(call, source.of(earlier)));
    }
    Statement branch =
        Nodes.parent(statement) instanceof BlockStmt block && block.getStatements().size() == 1
            ? block
            : statement;
    if (Nodes.parent(branch) instanceof IfStmt choice) {
      boolean isElse = !Nodes.same(choice.getThenStmt(), branch);
      if (isElse || !choice.hasElseBranch()) {
        rewrites.add(statements.remove(isElse ? branch : choice));
      }
    }
    rewrites.add(statements.remove(statement));
    return rewrites;
  }
}
