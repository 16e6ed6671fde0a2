package io.github.pitestfl.wp.logic;

import io.github.pitestfl.wp.logic.Statement.Assign;
import io.github.pitestfl.wp.logic.Statement.Block;
import io.github.pitestfl.wp.logic.Statement.Exit;
import io.github.pitestfl.wp.logic.Statement.If;
import io.github.pitestfl.wp.logic.Statement.Stop;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rules, applied backwards over both branches of every {@code if}.
 *
 * <p>The {@code if} rule copies the postcondition, so that n branches in a row would give 2^n
 * copies. Where a statement always comes out at its end, the rules are therefore applied to each
 * variable that it assigns, and the results are substituted into one copy. The formula is the same
 * once {@link Formula} has moved the choices out of the leaves.
 */
public final class WeakestPrecondition {
  private final Terms terms;
  private final IdentityHashMap<Statement, Effects> effects = new IdentityHashMap<>();
  private final Map<Integer, @Nullable Term> afterBlock = new HashMap<>();

  private WeakestPrecondition(Terms terms) {
    this.terms = terms;
  }

  /** A formula over the initial values of the variables. */
  public static Term of(List<Statement> program, Term postcondition, Terms terms) {
    return Objects.requireNonNull(
        new WeakestPrecondition(terms).before(program, postcondition, true));
  }

  /**
   * @param after a formula if {@code checking}; otherwise a value, or null where the program has
   *     stopped and the value is of no interest
   */
  private @Nullable Term before(List<Statement> sequence, @Nullable Term after, boolean checking) {
    Term term = after;
    for (int i = sequence.size() - 1; i >= 0; i--) {
      Statement statement = sequence.get(i);
      boolean compound = statement instanceof If || statement instanceof Block;
      term =
          compound && effectsOf(statement).exits.isEmpty()
              ? withoutCopying(statement, term, checking)
              : rule(statement, term, checking);
    }
    return term;
  }

  private @Nullable Term rule(Statement statement, @Nullable Term after, boolean checking) {
    if (statement instanceof Assign assign) {
      return after == null
          ? null
          : terms.substitute(after, Map.of(assign.variable(), assign.value()));
    }
    if (statement instanceof If branch) {
      Term then = before(branch.then(), after, checking);
      Term otherwise = before(branch.otherwise(), after, checking);
      if (then == null || otherwise == null) {
        return then == null ? otherwise : then;
      }
      return terms.choice(branch.condition(), then, otherwise);
    }
    if (statement instanceof Block block) {
      afterBlock.put(block.label(), after);
      return before(block.body(), after, checking);
    }
    if (statement instanceof Exit exit) {
      return afterBlock.get(exit.label());
    }
    return checking ? terms.constant(((Stop) statement).verdict()) : null;
  }

  private @Nullable Term withoutCopying(
      Statement statement, @Nullable Term after, boolean checking) {
    if (after == null) {
      return null;
    }
    Effects known = effectsOf(statement);
    Map<Term, Term> values = new HashMap<>();
    BitSet assigned = known.assigned;
    for (int i = assigned.nextSetBit(0); i >= 0; i = assigned.nextSetBit(i + 1)) {
      if (after.variables.get(i)) {
        Term variable = terms.variable(i);
        values.put(variable, through(statement, variable, false));
      }
    }
    Term result = terms.substitute(after, values);
    if (!checking || !known.stops) {
      return result;
    }
    // Not a conjunction: where it is unknown whether the end is reached, the values mean nothing.
    Term reachesEnd = through(statement, terms.constant(true), true);
    return terms.choice(reachesEnd, result, terms.constant(false));
  }

  private Term through(Statement statement, Term term, boolean checking) {
    Map<Term, Term> known = effectsOf(statement).results;
    Term result = known.get(term);
    if (result == null) {
      result = Objects.requireNonNullElse(rule(statement, term, checking), term);
      known.put(term, result);
    }
    return result;
  }

  private Effects effectsOf(Statement statement) {
    Effects result = effects.get(statement);
    if (result != null) {
      return result;
    }
    result = new Effects();
    if (statement instanceof Assign assign) {
      result.assigned.or(assign.variable().variables);
    } else if (statement instanceof If branch) {
      include(branch.then(), result);
      include(branch.otherwise(), result);
    } else if (statement instanceof Block block) {
      include(block.body(), result);
      result.exits.clear(block.label());
    } else if (statement instanceof Exit exit) {
      result.exits.set(exit.label());
    } else {
      result.stops = true;
    }
    effects.put(statement, result);
    return result;
  }

  private void include(List<Statement> parts, Effects whole) {
    for (Statement statement : parts) {
      Effects part = effectsOf(statement);
      whole.assigned.or(part.assigned);
      whole.exits.or(part.exits);
      whole.stops |= part.stops;
    }
  }

  private static final class Effects {
    final BitSet assigned = new BitSet();
    final BitSet exits = new BitSet();
    final Map<Term, Term> results = new HashMap<>();
    boolean stops;
  }
}
