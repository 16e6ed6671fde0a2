package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One inlined execution of a method: its variables, and the translators that work in it. */
final class Frame {
  /**
   * @param type the numeric type that values are converted to, or empty
   */
  record Local(Term variable, String type) {}

  final Translation run;
  final Emitter emit;
  final String owner;
  final String file;
  final Value self;
  final int depth;
  final Names names;
  final Places places;
  final Expressions expressions;
  final Calls calls;
  final Statements statements;

  private final @Nullable Activation activation;
  private Map<String, Local> locals = new HashMap<>();
  private int branches;
  private boolean inPostcondition;

  /**
   * @param activation what this execution was seen to do; null if it did not happen
   */
  Frame(
      Translation run,
      ProjectCode.Declared<?> member,
      Value self,
      @Nullable Activation activation,
      int depth) {
    this.run = run;
    this.emit = run.emit;
    this.owner = member.owner();
    this.file = member.file();
    this.self = self;
    this.activation = activation;
    this.depth = depth;
    this.names = new Names(run.code, owner, member.node().findCompilationUnit().orElseThrow());
    this.places = new Places(this);
    this.expressions = new Expressions(this);
    this.calls = new Calls(this);
    this.statements = new Statements(this);
  }

  @Nullable Local local(String name) {
    return locals.get(name);
  }

  void declare(String name, String type, @Nullable Value value) {
    Local local = new Local(emit.local(), type);
    locals.put(name, local);
    if (value != null) {
      emit.assign(local.variable(), emit.converted(value, type));
    }
  }

  /** Variables that the translation declares end with it. */
  void scoped(Runnable translation) {
    Map<String, Local> outer = locals;
    locals = new HashMap<>(outer);
    translation.run();
    locals = outer;
  }

  /** For code that runs only under some condition. */
  void conditionally(Runnable translation) {
    branches++;
    translation.run();
    branches--;
  }

  boolean isConditional() {
    return branches > 0;
  }

  /** The violated assertion is the specification, so its own line is no suspect. */
  Value asPostcondition(Expression condition) {
    inPostcondition = true;
    Value value = expressions.condition(condition);
    inPostcondition = false;
    return value;
  }

  @Nullable Origin originOf(Node node) {

    Node statement = node;
    while (statement instanceof Expression || statement instanceof VariableDeclarator) {
      statement = statement.getParentNode().orElseThrow();
    }
    return inPostcondition
        ? null
        : new Origin(file, Syntax.firstLine(node), Syntax.firstLine(statement));
  }

  /** What the failing run saw at this call; empty on a path that it did not take. */
  Optional<Activation.Step> step(String name, Node node) {
    return emit.isLive() && activation != null ? activation.next(name, node) : Optional.empty();
  }

  /** An opaque leaf with the value that the run saw here, or an unknown one. */
  Value observed(String name, Node node, List<Value> from) {
    return step(name, node).map(step -> opaque(step, node, from)).orElseGet(emit::unknown);
  }

  Value opaque(Activation.Step step, Node node, List<Value> from) {
    return run.opaque(step.value(), Syntax.text(node), originOf(node), from);
  }

  Value giveUp(Node node, String what) {
    return emit.giveUp("%s at %s:%d".formatted(what, file, Syntax.firstLine(node)));
  }
}
