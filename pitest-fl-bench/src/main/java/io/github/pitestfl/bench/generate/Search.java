package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.pitestfl.bench.variant.Variant;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Tries variants until enough are good bugs. They are drawn a batch at a time and judged in order,
 * so the result does not depend on how many workers there are, or on where an earlier run was
 * interrupted.
 */
final class Search {
  static final int BATCH = 32;
  private static final Duration PROGRESS_EVERY = Duration.ofSeconds(5);

  private final Draws draws;
  private final Examiner examiner;
  private final Criteria criteria;
  private final Journal journal;
  private final Consumer<String> progress;
  private final List<Grade> grades = new ArrayList<>();
  private final List<Examination> bugs = new ArrayList<>();
  private final Instant start = Instant.now();
  private int tested;

  Search(
      Draws draws,
      Examiner examiner,
      Criteria criteria,
      Journal journal,
      Consumer<String> progress) {
    this.draws = draws;
    this.examiner = examiner;
    this.criteria = criteria;
    this.journal = journal;
    this.progress = progress;
  }

  /** Returns why it ended short of {@code wanted} bugs, if it did. */
  Optional<String> run(int wanted, Duration timeLimit) throws IOException {
    Instant nextReport = start.plus(PROGRESS_EVERY);
    while (bugs.size() < wanted) {
      if (Instant.now().isAfter(start.plus(timeLimit))) {
        return Optional.of("the time limit was reached; the same command goes on from here");
      }
      List<Variant> batch = draws.next(BATCH);
      if (batch.isEmpty()) {
        return Optional.of("there are no more variants; widen the criteria or the targets");
      }
      judge(batch, wanted);
      if (Instant.now().isAfter(nextReport)) {
        progress.accept(status());
        nextReport = Instant.now().plus(PROGRESS_EVERY);
      }
    }
    return Optional.empty();
  }

  private void judge(List<Variant> batch, int wanted) throws IOException {
    for (Examination examination :
        examiner.examine(
            batch.stream().filter(variant -> journal.gradeOf(variant) == null).toList())) {
      journal.add(examination.grade());
      tested++;
    }
    // A variant that does not fail in the same way twice owes its failure to a flaky test.
    Map<Variant, Examination> repeated =
        examiner
            .examineFully(
                batch.stream().filter(variant -> criteria.accepts(gradeOf(variant))).toList())
            .stream()
            .collect(toMap(Examination::variant, examination -> examination));
    for (Variant variant : batch) {
      if (bugs.size() == wanted) {
        return;
      }
      Grade grade = gradeOf(variant);
      grades.add(grade);
      draws.learn(variant, grade, criteria.isMild(grade));
      Examination again = repeated.get(variant);
      if (again != null
          && again.grade().kind() == grade.kind()
          && again.grade().failed() == grade.failed()) {
        bugs.add(again);
      }
    }
  }

  private Grade gradeOf(Variant variant) {
    return requireNonNull(journal.gradeOf(variant));
  }

  String status() {
    double seconds = Duration.between(start, Instant.now()).toMillis() / 1e3;
    return String.format(
        Locale.ROOT,
        "%d good bugs among %d variants; %d tested in %.0f s, %.1f a second",
        bugs.size(),
        grades.size(),
        tested,
        seconds,
        tested / seconds);
  }

  List<Grade> grades() {
    return grades;
  }

  /** Closest to the original first; of two that are as close, the one found first. */
  List<Examination> closest(int count) {
    return bugs.stream()
        .sorted(Comparator.comparingDouble(bug -> -bug.grade().closeness()))
        .limit(count)
        .toList();
  }
}
