package io.github.pitestfl.wp;

import io.github.pitestfl.wp.logic.Abstention;
import io.github.pitestfl.wp.logic.Arithmetic;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import io.github.pitestfl.wp.logic.Statement;
import io.github.pitestfl.wp.logic.Term;
import io.github.pitestfl.wp.logic.Terms;
import io.github.pitestfl.wp.logic.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds the program and, beside it, runs it on the failing input. Branches that the run did not
 * take are run too, on a copy of the state, which tells how far to unroll their loops and which
 * objects they touch.
 */
final class Emitter {
  static final int MAX_STATEMENTS = 3_000;
  private static final int UNREACHABLE = Integer.MAX_VALUE / 2;

  /**
   * @param detours how many branches were taken against their condition to get here
   */
  private record State(Map<Term, Object> values, int detours) {
    State fork(boolean detour) {
      return new State(new HashMap<>(values), detours + (detour ? 1 : 0));
    }

    State nearer(State other) {
      return other.detours < detours ? other : this;
    }
  }

  final Terms terms;
  private final Map<String, Object> inputs;
  private final Map<Term, Integer> ages = new HashMap<>();
  private Map<Integer, State> exits = new HashMap<>();
  private List<Statement> out = new ArrayList<>();
  private State state = new State(new HashMap<>(), 0);
  private int statements;
  private int serial;
  private int oldestAffected;

  Emitter(Terms terms, Map<String, Object> inputs) {
    this.terms = terms;
    this.inputs = inputs;
  }

  List<Statement> program() {
    return out;
  }

  int detours() {
    return state.detours;
  }

  /** Whether the failing run came this way. */
  boolean isLive() {
    return state.detours == 0;
  }

  boolean isReachable() {
    return state.detours < UNREACHABLE;
  }

  int next() {
    return ++serial;
  }

  Term local() {
    Term variable = terms.variable("local" + next());
    ages.put(variable, serial);
    return variable;
  }

  Value constant(Object value, @Nullable Origin origin) {
    return new Value(terms.of(Op.CONSTANT, value, origin, List.of()), value);
  }

  Value unknown() {
    return constant(Unknown.VALUE, null);
  }

  Value apply(Op op, Object detail, @Nullable Origin origin, List<Value> operands) {
    return new Value(
        terms.of(op, detail, origin, operands.stream().map(Value::term).toList()),
        Arithmetic.apply(op, detail, operands.stream().map(Value::known).toList()));
  }

  Value apply(Op op, @Nullable Origin origin, Value... operands) {
    return apply(op, "", origin, List.of(operands));
  }

  Value named(String text, @Nullable Origin origin, Value value) {
    return origin == null ? value : apply(Op.NAMED, text, origin, List.of(value));
  }

  /** A value that holds only while the others are what they are now. */
  Value given(Value value, List<Value> others) {
    List<Value> operands = new ArrayList<>(List.of(value));
    others.stream().filter(other -> other.known() != Unknown.VALUE).forEach(operands::add);
    return apply(Op.GIVEN, operands.stream().skip(1).map(Value::known).toList(), null, operands);
  }

  /** Converts as an assignment does; an empty type is not numeric. */
  Value converted(Value value, String type) {
    return type.isEmpty()
            || type.equals(Arithmetic.typeOf(value.known()))
            || value.known() instanceof Reference
        ? value
        : apply(Op.CAST, type, null, List.of(value));
  }

  Value read(Term variable) {
    Object initial = inputs.getOrDefault((String) variable.detail(), Unknown.VALUE);
    return new Value(variable, state.values.getOrDefault(variable, initial));
  }

  void assign(Term variable, Value value) {
    add(new Statement.Assign(variable, value.term()));
    state.values.put(variable, value.known());
    oldestAffected = Math.min(oldestAffected, ages.getOrDefault(variable, 0));
  }

  /** The same value, safe from later assignments to the variables in it. */
  Value held(Value value) {
    if (value.term().op() == Op.CONSTANT) {
      return value;
    }
    Term variable = local();
    assign(variable, value);
    return read(variable);
  }

  void branch(Value condition, Runnable then, Runnable otherwise) {
    requireKnown(condition);
    State before = state;
    List<Statement> first = capture(before.fork(!condition.known().equals(true)), then);
    State afterFirst = state;
    List<Statement> second = capture(before.fork(!condition.known().equals(false)), otherwise);
    State after = afterFirst.nearer(state);
    state = before;
    add(new Statement.If(condition.term(), first, second));
    state = after;
  }

  /**
   * {@code &&} or {@code ||}. It stays a connective unless the right operand can stop the program
   * or change an older variable; then it is the {@code if} that it stands for.
   */
  Value shortCircuit(Op op, @Nullable Origin origin, Value left, Supplier<Value> right) {
    requireKnown(left);
    boolean evaluates = op == Op.AND;
    boolean evaluated = left.known().equals(evaluates);
    int start = next();
    int outerAffected = oldestAffected;
    oldestAffected = start;
    State before = state;
    List<Value> operand = new ArrayList<>();
    List<Statement> needed = capture(before.fork(!evaluated), () -> operand.add(right.get()));
    boolean harmless = oldestAffected == start;
    oldestAffected = Math.min(oldestAffected, outerAffected);
    State afterRight = state;
    state = before;
    if (harmless) {
      needed.forEach(this::add);
      state = evaluated ? afterRight : before;
      return apply(op, origin, left, operand.get(0));
    }
    Term result = local();
    needed.add(new Statement.Assign(result, operand.get(0).term()));
    List<Statement> skipped = List.of(new Statement.Assign(result, left.term()));
    add(new Statement.If(left.term(), evaluates ? needed : skipped, evaluates ? skipped : needed));
    state = afterRight.nearer(before.fork(!left.known().equals(!evaluates)));
    state.values.put(result, (state.equals(afterRight) ? operand.get(0).known() : !evaluates));
    return named("", origin, read(result));
  }

  private void requireKnown(Value condition) {
    if (isLive() && !(condition.known() instanceof Boolean)) {
      throw new Abstention("a condition depends on a value that was not recorded");
    }
  }

  /** Statements that {@link #exit} with the label leaves. */
  void block(IntConsumer body) {
    int label = next();
    State before = state;
    List<Statement> inside = capture(state.fork(false), () -> body.accept(label));
    State after = state.nearer(Objects.requireNonNullElse(exits.remove(label), state));
    state = before;
    add(new Statement.Block(label, inside));
    state = after;
  }

  void exit(int label) {
    add(new Statement.Exit(label));
    exits.merge(label, state, State::nearer);
    oldestAffected = Math.min(oldestAffected, label);
    state = new State(new HashMap<>(), UNREACHABLE);
  }

  void stop(Object verdict) {
    add(new Statement.Stop(verdict));
    oldestAffected = 0;
    state = new State(new HashMap<>(), UNREACHABLE);
  }

  /** Abstains if the failing run came this way; otherwise only this path has no verdict. */
  Value giveUp(String reason) {
    if (isLive()) {
      throw new Abstention(reason);
    }
    stop(Unknown.VALUE);
    return unknown();
  }

  /** Runs the translation, and leaves no trace of it if it abstains. */
  Optional<Value> attempt(Supplier<Value> translation) {
    List<Statement> outer = out;
    int size = outer.size();
    State before = state.fork(false);
    Map<Integer, State> exitsBefore = new HashMap<>(exits);
    try {
      return Optional.of(translation.get());
    } catch (Abstention notTranslated) {
      out = outer;
      out.subList(size, out.size()).clear();
      state = before;
      exits = exitsBefore;
      return Optional.empty();
    }
  }

  private List<Statement> capture(State start, Runnable translation) {
    List<Statement> outer = out;
    List<Statement> captured = new ArrayList<>();
    out = captured;
    state = start;
    translation.run();
    out = outer;
    return captured;
  }

  private void add(Statement statement) {
    if (++statements > MAX_STATEMENTS) {
      throw new Abstention(
          "unrolled, the code passes the limit of " + MAX_STATEMENTS + " statements");
    }
    if (isReachable()) {
      out.add(statement);
    }
  }
}
