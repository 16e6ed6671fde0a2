package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Cell;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.mutate.Mismatches;
import io.github.pitestfl.observe.Failures;
import io.github.pitestfl.observe.Solo;
import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Thrown;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Says how an outcome differs from the same test's on the unmutated program. */
final class Judge {
  /** Addresses, and the JVM's account of a null, which depends on how the method was woven. */
  private static final Pattern IDENTITY =
      Pattern.compile("@\\p{XDigit}{4,}|0x\\p{XDigit}+|\\$\\$Lambda\\$?\\d*| because .* is null");

  private static final List<String> IDENTITY_SIGNS = List.of("@", "0x", "$$", " because ");
  private static final int LONGEST_HOW = 160;
  private static final int LONGEST_COMPARED = 400;

  private final Classes classes;
  private final Map<Integer, Solo> solos = new HashMap<>();
  private final Set<Integer> messageVaries = new HashSet<>();

  Judge(Classes classes, List<Solo> explained) {
    this.classes = classes;
    for (Solo solo : explained) {
      solos.put(solo.test(), solo);
      Stream<Outcome> others =
          solo.repeats().isEmpty() ? Stream.of(solo.cold()) : solo.repeats().stream();
      if (others.anyMatch(other -> !message(other).equals(message(solo.warm())))) {
        messageVaries.add(solo.test());
      }
    }
  }

  /** Empty where it does not differ. */
  Optional<Cell> judge(int test, Outcome outcome, boolean cold) {
    Solo solo = solos.get(test);
    Change change;
    if (outcome.status == Outcome.Status.SKIPPED) {
      change = Change.ABORTED;
    } else if (solo == null) {
      change = outcome.isFailure() ? Change.BROKE : null;
    } else {
      change =
          outcome.isFailure()
              ? compare(test, cold ? solo.cold() : solo.warm(), outcome)
              : Change.FIXED;
    }
    return Optional.ofNullable(change)
        .map(known -> new Cell(test, Verdict.valueOf(outcome.status.name()), known, how(outcome)));
  }

  private @Nullable Change compare(int test, Outcome reference, Outcome outcome) {
    Thrown before = reference.thrown;
    Thrown now = outcome.thrown;
    if (before == null || now == null) {
      return Change.DIFFERENT;
    }
    boolean alike =
        before.type.equals(now.type)
            && (messageVaries.contains(test) || message(reference).equals(message(outcome)));
    if (outcome.status == Outcome.Status.RAN_AWAY) {
      return reference.status == Outcome.Status.RAN_AWAY ? null : Change.DIFFERENT;
    }
    int progress = before.frames.equals(now.frames) ? 0 : progress(before, now);
    if (progress != 0) {
      return progress > 0 ? Change.LATER : Change.EARLIER;
    }
    if (alike) {
      return null;
    }
    return isCloser(before, now) ? Change.CLOSER : Change.DIFFERENT;
  }

  /** Positive where the test now fails further down in the same method. */
  private int progress(Thrown before, Thrown now) {
    List<StackFrame> from = Failures.framesInTests(classes, before);
    List<StackFrame> to = Failures.framesInTests(classes, now);
    for (int depth = 0; depth < Math.min(from.size(), to.size()); depth++) {
      if (!from.get(depth).method().equals(to.get(depth).method())) {
        break;
      }
      if (from.get(depth).line() != to.get(depth).line()) {
        return to.get(depth).line() - from.get(depth).line();
      }
    }
    return 0;
  }

  private static boolean isCloser(Thrown before, Thrown now) {
    Failures.Sides was = Failures.sides(before);
    Failures.Sides is = Failures.sides(now);
    String expected = was.expected();
    return expected != null
        && was.actual() != null
        && is.actual() != null
        && expected.equals(is.expected())
        && distance(expected, is.actual()) < distance(expected, was.actual());
  }

  private static double distance(String expected, String actual) {
    Optional<Double> numeric =
        Mismatches.number(expected)
            .flatMap(
                one ->
                    Mismatches.number(actual)
                        .map(other -> one.subtract(other).abs().doubleValue()));
    if (numeric.isPresent() || Mismatches.number(expected).isPresent()) {
      return numeric.orElse(Double.MAX_VALUE);
    }
    return LevenshteinDistance.getDefaultInstance()
        .apply(cut(expected, LONGEST_COMPARED), cut(actual, LONGEST_COMPARED));
  }

  private static String message(Outcome outcome) {
    String message = outcome.thrown == null ? "" : outcome.thrown.message;
    // The pattern is slow, and most messages have nothing for it.
    return IDENTITY_SIGNS.stream().anyMatch(message::contains)
        ? IDENTITY.matcher(message).replaceAll("")
        : message;
  }

  private static @Nullable String how(Outcome outcome) {
    Thrown thrown = outcome.thrown;
    if (thrown == null) {
      return null;
    }
    String type = thrown.type.substring(thrown.type.lastIndexOf('.') + 1);
    return cut(
        outcome.status == Outcome.Status.RAN_AWAY ? thrown.message : type + ": " + message(outcome),
        LONGEST_HOW);
  }

  private static String cut(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }
}
