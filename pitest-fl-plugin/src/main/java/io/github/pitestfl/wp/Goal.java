package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Term;
import io.github.pitestfl.wp.logic.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What a failing test wanted of a call: the source of the postcondition. */
sealed interface Goal {

  /** The method whose call is analysed. Overriding methods match it too. */
  record Subject(String name, int parameters) {
    static Subject of(String name, String descriptor) {
      return new Subject(name, Type.getArgumentCount(descriptor));
    }

    /** Whether the line belongs to a method that this may be. */
    boolean holds(Site site) {
      String method = site.method();
      return method != null
          && method.startsWith(name + "(")
          && equals(of(name, method.substring(name.length())));
    }
  }

  Subject subject();

  /** What the program itself checks. */
  enum Check {
    ASSERTION,
    BOUNDS
  }

  /** The project's code failed one of its own checks, which has to hold. */
  record Violation(Subject subject, Check check, String file, int line) implements Goal {}

  /**
   * Where a test obtains the two sides of its assertion. Numbers are indexes of instructions.
   *
   * @param method index among the methods of the test class
   * @param call the call of the subject
   * @param expected the instructions that may have pushed the expected value, of type {@code type}
   */
  record Operands(String testClass, int method, int call, List<Integer> expected, Type type) {}

  /**
   * The test's assertion: {@code result relation expected}.
   *
   * @param constant the expected value, where the assertion's name implies it
   * @param tolerance by how much an equal result may differ
   */
  record Result(
      Subject subject, Operands operands, Op relation, @Nullable Object constant, double tolerance)
      implements Goal {

    Term postcondition(Terms terms, Term result, Term wanted, Object actual, Object expected) {
      if (actual instanceof Boolean) {
        // Bytecode compares a boolean as an int.
        boolean isTrue = expected.equals(true) || expected.equals(1);
        return isTrue == (relation == Op.EQUAL) ? result : terms.of(Op.NOT, null, result);
      }
      if (tolerance == 0) {
        return terms.of(relation, null, result, wanted);
      }
      Term distance = terms.of(Op.ABS, null, terms.of(Op.SUBTRACT, null, result, wanted));
      Op within = relation == Op.EQUAL ? Op.LESS_EQUAL : Op.GREATER;
      return terms.of(within, null, distance, terms.constant(tolerance));
    }
  }
}
