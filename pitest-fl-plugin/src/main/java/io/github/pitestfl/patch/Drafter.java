package io.github.pitestfl.patch;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.source.Conditions;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Maps edits back to one source file. */
final class Drafter {
  private static final Set<String> NEGATIONS = Set.of("!($0)", "!$0");

  private final SourceText source;
  private final CompilationUnit file;
  private final Constants constants;
  private final List<Conditions.Operand> operands;

  /**
   * @param className internal name of the class that the edits are in
   */
  Drafter(String text, CompilationUnit file, Classes classes, String className) {
    this.source = new SourceText(text);
    this.file = file;
    constants = new Constants(classes, className, file);
    operands =
        new Conditions(file)
            .headers().stream().flatMap(header -> header.operands().stream()).toList();
  }

  /**
   * The ways to write an edit, the likeliest and most natural first. Only the compiler and the
   * tests can tell which is right.
   *
   * @param occurrence which of the line's matching nodes is probably meant, from 0
   */
  List<Draft> drafts(Edit edit, int line, int occurrence) {
    Imports imports = new Imports(source, file);
    String to = imports.shorten(edit.to());
    Optional<Template> template = Template.parse(to.replace("$r." + Calls.CONSTRUCTOR, "$r.init"));
    List<List<Rewrite>> byNode = new ArrayList<>();
    for (Node node : Nodes.around(file, line)) {
      if (matches(edit, node)) {
        byNode.add(rewrite(edit, to, template, node));
      }
    }
    byNode.removeIf(List::isEmpty);
    if (occurrence < byNode.size()) {
      byNode.add(0, byNode.remove(occurrence));
    }
    return byNode.stream()
        .flatMap(List::stream)
        .distinct()
        .filter(change -> !change.text().equals(source.between(change.start(), change.end())))
        .map(change -> new Draft(source, change, imports.additions()))
        .toList();
  }

  /** Operations, literals and statements are left to the classes that rewrite them. */
  private boolean matches(Edit edit, Node node) {
    return switch (edit.target()) {
      case CONDITION, OPERAND ->
          node instanceof Expression
              && (edit.from().isEmpty() || edit.from().equals(Syntax.text(node)))
              && operands.stream()
                  .map(o -> edit.target() == Edit.Target.OPERAND ? o.expression() : o.condition())
                  .anyMatch(each -> Nodes.same(each, node));
      case VARIABLE -> Reads.isReadOf(node, edit.from());
      case CALL -> Calls.isCallOf(node, edit.from());
      case RETURNED ->
          node instanceof Expression
              && (Nodes.parent(node) instanceof ReturnStmt
                  || Nodes.isLambdaBody(Nodes.parent(node)));
      case OPERATION, LITERAL, STATEMENT -> true;
      default -> false;
    };
  }

  private List<Rewrite> rewrite(Edit edit, String to, Optional<Template> parsed, Node node) {
    if (edit.target() == Edit.Target.STATEMENT) {
      return new StatementEdits(source, to).at(node);
    }
    if (node instanceof MethodCallExpr call
        && Nodes.parent(call) instanceof ExpressionStmt statement
        && !Nodes.isLambdaBody(statement)
        && call.getScope().isPresent()
        && edit.operator().equals("null-safe")) {
      String guard = "if (" + source.of(call.getScope().get()) + " != null) { $0 }";
      return new StatementEdits(source, guard).at(statement);
    }
    if (NEGATIONS.contains(to) && node instanceof Expression condition) {
      return new Logic(source).negate(condition);
    }
    return parsed.map(template -> rewrite(edit, template, node)).orElse(List.of());
  }

  private List<Rewrite> rewrite(Edit edit, Template to, Node node) {
    return switch (edit.target()) {
      case OPERATION -> new Operations(source, edit, to).at(node).stream().toList();
      case LITERAL ->
          Template.parse(edit.from())
              .map(from -> new Literals(source, constants, from, to).at(node))
              .orElse(List.of());
      case VARIABLE -> new Reads(source, to).at((Expression) node);
      case CALL -> new Calls(source, to).at(node).stream().toList();
      default -> whole((Expression) node, to);
    };
  }

  private List<Rewrite> whole(Expression node, Template to) {
    if (to.root().isBooleanLiteralExpr()) {
      return new Logic(source).force(node, to.root().asBooleanLiteralExpr().getValue());
    }
    return to.fill(source, Map.of("$0", node)).stream()
        .map(filled -> source.replace(node, filled))
        .toList();
  }
}
