package io.github.pitestfl.wp;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.wp.logic.Evaluation;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Term;
import io.github.pitestfl.wp.logic.Terms;
import io.github.pitestfl.wp.logic.Unknown;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;
import org.assertj.core.util.Files;
import org.objectweb.asm.Type;

/** The formula of a random Java method against what the JVM makes of that method. */
class AgreementTest {
  private static final int CALLS = 8;
  private static final Goal.Subject SUBJECT = new Goal.Subject("f", 3);
  private static final Goal GOAL =
      new Goal.Result(
          SUBJECT, new Goal.Operands("", 0, 0, List.of(), Type.LONG_TYPE), Op.EQUAL, null, 0);

  private java.io.File folder;

  @BeforeProperty
  void makeFolder() {
    folder = Files.newTemporaryFolder();
  }

  @AfterProperty
  void deleteFolder() {
    Files.delete(folder);
  }

  /**
   * The formula is made from one call. It must hold for that call's result and no other. For other
   * inputs, which take the other branches, it must be right or, past an unrolled loop, unknown.
   */
  @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
  void thePreconditionHoldsExactlyWhenTheProgramGivesTheExpectedResult(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    String program = new RandomProgram(random).members();
    String calls =
        Stream.generate(
                () ->
                    "Subject.f(%d, %d, %dL);"
                        .formatted(input(random), input(random), input(random)))
            .limit(CALLS)
            .collect(Collectors.joining("\n"));
    Lab lab = new Lab(folder.toPath(), program, calls);
    ProjectCode code = new ProjectCode(lab.sources(), lab::classFile);
    List<RecordedCall> recorded =
        RecordedCall.decode(
            lab.run(0, new Instrumenter(code, SUBJECT, Set.of("Subject")).projectClasses()));
    assertThat(recorded).hasSize(CALLS);

    Translation translation = new Translation(code, recorded.get(0), GOAL, new Terms());
    Term formula = translation.problem(0L).root();

    // A helper that is translated wrongly would be replaced by its observed result, unnoticed.
    assertThat(translation.observed()).as(program).isEmpty();
    for (RecordedCall call : recorded) {
      long result = (Long) call.result().orElseThrow();
      Object verdict = holds(formula, call, result);
      boolean known = verdict != Unknown.VALUE;
      Statistics.label("known").collect(known);
      if (known || call == recorded.get(0)) {
        assertThat(verdict).as(program + call.inputs).isEqualTo(true);
        assertThat(holds(formula, call, result + 1)).as(program).isEqualTo(false);
      }
    }
    Statistics.label("known").coverage(seen -> seen.check(true).percentage(share -> share > 75));
  }

  private static Object holds(Term formula, RecordedCall call, long expected) {
    Map<String, Object> inputs = new HashMap<>(call.inputs);
    inputs.put(Translation.EXPECTED, expected);
    return new Evaluation(inputs).of(formula);
  }

  private static int input(Random random) {
    return random.nextInt(4) == 0 ? random.nextInt() : random.nextInt(9) - 2;
  }
}
