package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Evaluation;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Printer;
import io.github.pitestfl.wp.logic.Problem;
import io.github.pitestfl.wp.logic.Reference;
import io.github.pitestfl.wp.logic.Statement;
import io.github.pitestfl.wp.logic.Term;
import io.github.pitestfl.wp.logic.Terms;
import io.github.pitestfl.wp.logic.Unknown;
import io.github.pitestfl.wp.logic.WeakestPrecondition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns one recorded call, and the source of the methods that it ran, into a {@link Problem}. */
final class Translation {
  static final String EXPECTED = "expected";

  final ProjectCode code;
  final RecordedCall call;
  final Emitter emit;
  private final Goal goal;
  private final Map<String, Object> inputs = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();
  private final List<Statement> prologue = new ArrayList<>();
  private final Set<Term> observed = new HashSet<>();
  private int end;

  Translation(ProjectCode code, RecordedCall call, Goal goal, Terms terms) {
    this.code = code;
    this.call = call;
    this.goal = goal;
    inputs.putAll(call.laterInputs);
    inputs.putAll(call.inputs);
    this.emit = new Emitter(terms, inputs);
  }

  /**
   * @param expected what the assertion compares the result with
   */
  Problem problem(Object expected) {
    Activation subject = Objects.requireNonNull(call.activation);
    ProjectCode.Declared<MethodDeclaration> method =
        code.method(subject.owner, subject.name, subject.descriptor)
            .orElseThrow(
                () -> new Abstention("`" + subject.name + "` has no readable Java source"));
    List<Value> arguments = new ArrayList<>();
    for (Parameter parameter : method.node().getParameters()) {
      Term variable = cell(RecordedCall.ARGUMENTS, arguments.size(), parameter.getNameAsString());
      arguments.add(emit.read(variable));
    }
    Object receiver = inputs.getOrDefault(RecordedCall.ARGUMENTS.cell("this"), Unknown.VALUE);
    Term result = emit.local();
    emit.block(
        label -> {
          end = label;
          Frame frame = new Frame(this, method, emit.constant(receiver, null), subject, 0);
          emit.assign(result, frame.statements.body(method.node(), arguments));
        });
    if (call.result().filter(real -> !real.equals(emit.read(result).known())).isPresent()) {
      throw new Abstention("the formula does not reproduce the result of the run");
    }
    inputs.put(EXPECTED, expected);
    labels.put(EXPECTED, Printer.literal(expected));
    Terms terms = emit.terms;
    List<Statement> program = new ArrayList<>(prologue);
    program.addAll(emit.program());
    Term wanted = terms.variable(EXPECTED);
    Term postcondition =
        goal instanceof Goal.Result check
            ? check.postcondition(
                terms, result, wanted, call.result().orElse(Unknown.VALUE), expected)
            : terms.constant(true);
    return new Problem(
        WeakestPrecondition.of(program, postcondition, terms),
        new Evaluation(inputs),
        wanted,
        labels);
  }

  /**
   * The variable for a field or element. It starts out as coming from the line that last wrote it.
   */
  Term cell(Reference holder, Object key, String label) {
    String name = holder.cell(key);
    Term variable = emit.terms.variable(name);
    if (labels.putIfAbsent(name, label) == null && call.writes.containsKey(name)) {
      Term written = emit.terms.of(Op.NAMED, label, call.writes.get(name), List.of(variable));
      prologue.add(new Statement.Assign(variable, written));
    }
    return variable;
  }

  /** A leaf for a value that we only saw. It is unknown once what it was computed from changes. */
  Value opaque(Object value, String text, @Nullable Origin origin, List<Value> from) {
    Term variable = emit.terms.variable("observed" + emit.next());
    inputs.put((String) variable.detail(), value);
    labels.put((String) variable.detail(), text);
    observed.add(variable);
    return emit.named(text, origin, emit.given(new Value(variable, value), from));
  }

  Set<Term> observed() {
    return observed;
  }

  /** Whether the failure is a violation of this kind at this node. */
  boolean violates(Goal.Check check, String file, Node node) {
    return goal instanceof Goal.Violation violation
        && violation.check() == check
        && violation.file().equals(file)
        && Syntax.covers(node, violation.line());
  }

  /** The violated check. Getting past it, where the run did not, is all that is asked. */
  void require(Value condition) {
    boolean violated = emit.isLive() && condition.known().equals(false);
    emit.branch(condition, () -> {}, () -> emit.stop(false));
    if (violated) {
      emit.exit(end);
    }
  }
}
