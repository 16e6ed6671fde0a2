package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies a run with its secrets hidden. This happens before any text is escaped or shortened, after
 * which a secret would no longer be recognized. Names of files, classes and keys stay as they are.
 */
final class Masking {
  private final UnaryOperator<String> mask;
  private final Map<String, String> seen = new HashMap<>();

  Masking(UnaryOperator<String> mask) {
    this.mask = mask;
  }

  Evidence apply(Evidence evidence) {
    return new Evidence(
        evidence.formatVersion(),
        evidence.run(),
        evidence.sites(),
        each(evidence.tests(), this::test),
        evidence.reach(),
        each(evidence.mutants(), this::mutant),
        evidence.traces(),
        each(evidence.preconditions(), this::precondition),
        each(evidence.patches(), this::patch),
        each(evidence.notes(), this::text));
  }

  Ranking apply(Ranking ranking) {
    return new Ranking(
        each(ranking.items(), this::suspect),
        each(
            ranking.groups(),
            group -> new Ranking.Group(group.tests(), each(group.items(), this::suspect))));
  }

  String text(String text) {
    return seen.computeIfAbsent(text, mask);
  }

  private @Nullable String optional(@Nullable String text) {
    return text == null ? null : text(text);
  }

  private TestCase test(TestCase test) {
    Failure failure = test.failure();
    return new TestCase(
        mask.apply(test.id()),
        test.verdict(),
        test.micros(),
        test.path(),
        failure == null ? null : failure(failure),
        test.unsteady());
  }

  private Failure failure(Failure failure) {
    return new Failure(
        failure.type(),
        text(failure.message()),
        failure.stack(),
        optional(failure.expected()),
        optional(failure.actual()),
        failure.expectedException());
  }

  private Mutant mutant(Mutant mutant) {
    Edit edit = mutant.edit();
    return new Mutant(
        mutant.site(),
        new Edit(
            edit.operator(),
            edit.target(),
            text(edit.from()),
            text(edit.to()),
            text(edit.description())),
        mutant.instruction(),
        mutant.reach(),
        mutant.unchanged(),
        each(
            mutant.changed(),
            cell -> new Cell(cell.test(), cell.verdict(), cell.change(), optional(cell.how()))),
        mutant.confirmed());
  }

  private Precondition precondition(Precondition precondition) {
    return new Precondition(
        precondition.test(),
        optional(precondition.abstained()),
        text(precondition.explanation()),
        precondition.suspects(),
        each(precondition.nodes(), this::node),
        each(
            precondition.adjustments(),
            one ->
                new Precondition.Adjustment(
                    one.site(), text(one.description()), one.passingCalls())));
  }

  private Precondition.Node node(Precondition.Node node) {
    return new Precondition.Node(
        text(node.text()),
        node.children(),
        node.sites(),
        node.structural(),
        node.observed(),
        node.needed());
  }

  private Patch patch(Patch patch) {
    return new Patch(
        patch.mutant(),
        patch.file(),
        text(patch.diff()),
        patch.firstLine(),
        patch.lastLine(),
        each(patch.replacement(), this::text),
        patch.fixes(),
        patch.passingTests());
  }

  private Suspect suspect(Suspect suspect) {
    return new Suspect(
        suspect.rank(),
        suspect.site(),
        suspect.score(),
        suspect.scores(),
        suspect.complete(),
        suspect.bestMutant(),
        suspect.negationFixes(),
        suspect.twins(),
        suspect.wpSuspect(),
        each(suspect.reasons(), this::text));
  }

  private static <T> List<T> each(List<T> values, UnaryOperator<T> change) {
    return values.stream().map(change).toList();
  }
}
