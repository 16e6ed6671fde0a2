package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.type.Type;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Arithmetic;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import io.github.pitestfl.wp.logic.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Translates expressions. Their side effects become statements, in Java's order of evaluation. */
final class Expressions {
  private final Frame frame;

  Expressions(Frame frame) {
    this.frame = frame;
  }

  Value of(Expression written) {
    Emitter emit = frame.emit;
    Expression expression = Syntax.unwrapped(written);
    if (!emit.isReachable()) {
      return emit.unknown();
    }
    if (expression instanceof LiteralExpr literal) {
      return emit.constant(Syntax.valueOf(literal).orElse(Reference.NULL), frame.originOf(literal));
    }
    if (Syntax.isRead(expression) || expression.isArrayAccessExpr()) {
      return frame.places.of(expression).reader().get();
    }
    if (expression instanceof BinaryExpr binary) {
      return binary(binary);
    }
    if (expression instanceof UnaryExpr unary) {
      return Syntax.isStep(unary) ? step(unary) : unary(unary);
    }
    if (expression instanceof AssignExpr assignment) {
      return assignment(assignment);
    }
    if (expression instanceof ConditionalExpr ternary) {
      return ternary(ternary);
    }
    if (expression instanceof MethodCallExpr call) {
      return frame.calls.of(call);
    }
    if (expression instanceof CastExpr cast) {
      String type = Syntax.numericType(cast.getType());
      Value value = of(cast.getExpression());
      return type.isEmpty()
          ? value
          : emit.apply(Op.CAST, type, frame.originOf(cast), List.of(value));
    }
    return rare(expression);
  }

  private Value rare(Expression expression) {
    if (expression instanceof VariableDeclarationExpr declaration) {
      declaration.getVariables().forEach(this::declare);
    } else if (expression instanceof ThisExpr self) {
      return self.getTypeName()
          .flatMap(name -> frame.names.type(name.asString()))
          .map(type -> frame.places.enclosing(frame.self, type, self))
          .orElse(frame.self);
    } else if (expression.isSuperExpr()) {
      return frame.self;
    } else if (expression instanceof SwitchExpr choice) {
      return frame.statements.switchValue(choice);
    } else if (expression instanceof ObjectCreationExpr creation) {
      return frame.observed("<init>", creation, all(creation.getArguments()));
    } else if (expression instanceof ArrayCreationExpr creation) {
      return newArray(creation);
    } else if (expression instanceof InstanceOfExpr test) {
      Value tested = of(test.getExpression());
      test.getName().ifPresent(name -> frame.declare(name.asString(), "", tested));
      return frame.observed(Instrumenter.INSTANCE_OF, test, List.of(tested));
    }
    // Lambdas, method references and class literals only matter to the calls that they go to.
    return frame.emit.unknown();
  }

  /** From left to right, each with the value that it had before the next was evaluated. */
  List<Value> all(List<Expression> expressions) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < expressions.size(); i++) {
      Value value = of(expressions.get(i));
      boolean atRisk = expressions.stream().skip(i + 1L).anyMatch(Syntax::mayAssign);
      values.add(atRisk ? frame.emit.held(value) : value);
    }
    return values;
  }

  /** A Boolean variable or call gets a node of its own, since this use of it may be the fault. */
  Value condition(Expression written) {
    Expression expression = Syntax.unwrapped(written);
    Value value = of(expression);
    Origin origin = frame.originOf(expression);
    boolean hasNode = origin != null && origin.equals(value.term().origin());
    return hasNode ? value : frame.emit.named(Syntax.text(expression), origin, value);
  }

  /**
   * A value that is stored or returned. A plain copy adds nothing to it, so its line is a suspect
   * only where a condition selects it: there, it may be the wrong variable.
   */
  Value stored(Expression expression, boolean selected) {
    Value value = of(expression);
    return selected && value.term().origin() == null
        ? frame.emit.named("", frame.originOf(expression), value)
        : value;
  }

  /** Copying a field into a variable is a choice too: it may be the wrong field. */
  private Value assigned(Expression expression) {
    boolean isField =
        expression.isFieldAccessExpr()
            || (expression instanceof NameExpr name && frame.local(name.getNameAsString()) == null);
    return stored(expression, isField || frame.isConditional());
  }

  Value initial(VariableDeclarator variable) {
    Expression initializer = variable.getInitializer().orElseThrow();
    return initializer instanceof ArrayInitializerExpr elements
        ? newArray(elements, variable.getType().getElementType())
        : frame.emit.converted(assigned(initializer), Syntax.numericType(variable.getType()));
  }

  private void declare(VariableDeclarator variable) {
    Value value = variable.getInitializer().isPresent() ? initial(variable) : null;
    String type =
        value != null && variable.getType().isVarType()
            ? Arithmetic.typeOf(value.known())
            : Syntax.numericType(variable.getType());
    frame.declare(variable.getNameAsString(), type, value);
  }

  private Value binary(BinaryExpr binary) {
    Op op = Op.binary(binary.getOperator().asString());
    Origin origin = frame.originOf(binary.getRight());
    if (op == Op.AND || op == Op.OR) {
      Value left = condition(binary.getLeft());
      return frame.emit.shortCircuit(op, origin, left, () -> condition(binary.getRight()));
    }
    List<Value> operands = all(List.of(binary.getLeft(), binary.getRight()));
    return operate(op, origin, operands.get(0), operands.get(1));
  }

  private Value operate(Op op, @Nullable Origin origin, Value left, Value right) {
    boolean logical = left.known() instanceof Boolean || right.known() instanceof Boolean;
    Op meant = !logical ? op : op == Op.BIT_AND ? Op.AND : op == Op.BIT_OR ? Op.OR : op;
    return frame.emit.apply(meant, origin, left, right);
  }

  private Value unary(UnaryExpr unary) {
    Origin origin = frame.originOf(unary);
    Expression operand = unary.getExpression();
    return switch (unary.getOperator()) {
      case LOGICAL_COMPLEMENT -> frame.emit.apply(Op.NOT, origin, condition(operand));
      case MINUS -> frame.emit.apply(Op.NEGATE, origin, of(operand));
      case BITWISE_COMPLEMENT -> frame.emit.apply(Op.COMPLEMENT, origin, of(operand));
      default -> frame.emit.apply(Op.ADD, origin, frame.emit.constant(0, null), of(operand));
    };
  }

  private Value step(UnaryExpr unary) {
    Emitter emit = frame.emit;
    Places.Place place = frame.places.of(unary.getExpression());
    Value old = place.reader().get();
    Value before = unary.isPostfix() && isUsed(unary) ? emit.held(old) : old;
    Op op = unary.getOperator().asString().equals("++") ? Op.ADD : Op.SUBTRACT;
    Value after =
        store(place, emit.apply(op, frame.originOf(unary), before, emit.constant(1, null)), unary);
    return unary.isPostfix() ? before : after;
  }

  private Value assignment(AssignExpr assignment) {
    Expression target = assignment.getTarget();
    Expression source = assignment.getValue();
    boolean atRisk = Syntax.mayAssign(source);
    Places.Place place = atRisk ? frame.places.held(target) : frame.places.of(target);
    Optional<BinaryExpr.Operator> operator = assignment.getOperator().toBinaryOperator();
    if (operator.isEmpty()) {
      return store(place, assigned(source), assignment);
    }
    Value old = place.reader().get();
    Value left = atRisk ? frame.emit.held(old) : old;
    Op op = Op.binary(operator.get().asString());
    return store(place, operate(op, frame.originOf(assignment), left, of(source)), assignment);
  }

  private Value store(Places.Place place, Value value, Expression assignment) {
    Value converted = frame.emit.converted(value, place.type());
    Value kept = isUsed(assignment) ? frame.emit.held(converted) : converted;
    place.writer().accept(kept);
    return kept;
  }

  private static boolean isUsed(Expression expression) {
    Node parent = expression.getParentNode().orElseThrow();
    if (parent instanceof ForStmt loop) {
      return loop.getCompare().filter(expression::equals).isPresent();
    }
    return !(parent instanceof ExpressionStmt)
        || parent.getParentNode().orElseThrow() instanceof SwitchEntry;
  }

  private Value ternary(ConditionalExpr ternary) {
    Emitter emit = frame.emit;
    Term result = emit.local();
    List<Object> known = new ArrayList<>();
    Consumer<Expression> arm =
        expression -> {
          Value value = stored(expression, true);
          known.add(value.known());
          emit.assign(result, value);
        };
    emit.branch(
        condition(ternary.getCondition()),
        () -> arm.accept(ternary.getThenExpr()),
        () -> arm.accept(ternary.getElseExpr()));
    boolean mixed =
        known.stream().allMatch(Arithmetic::isNumber)
            && known.get(0).getClass() != known.get(1).getClass();
    return mixed
        ? emit.apply(
            Op.CAST,
            Arithmetic.promoted(known.get(0), known.get(1)),
            null,
            List.of(emit.read(result)))
        : emit.read(result);
  }

  private Value newArray(ArrayCreationExpr creation) {
    if (creation.getInitializer().isPresent()) {
      return newArray(creation.getInitializer().get(), creation.getElementType());
    }
    if (creation.getLevels().size() > 1) {
      return frame.giveUp(creation, "an array of arrays is made");
    }
    Value length = of(creation.getLevels().get(0).getDimension().orElseThrow());
    return frame.places.newArray(length, List.of(), primitive(creation.getElementType()), creation);
  }

  private Value newArray(ArrayInitializerExpr initializer, Type element) {
    List<Value> values = new ArrayList<>();
    for (Expression value : initializer.getValues()) {
      values.add(
          value instanceof ArrayInitializerExpr row
              ? newArray(row, element)
              : frame.emit.held(of(value)));
    }
    Value length = frame.emit.constant(values.size(), null);
    return frame.places.newArray(length, values, primitive(element), initializer);
  }

  private static String primitive(Type type) {
    return type.isPrimitiveType() ? type.asString() : "";
  }
}
