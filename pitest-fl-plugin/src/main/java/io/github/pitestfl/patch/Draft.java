package io.github.pitestfl.patch;

import io.github.pitestfl.source.Hunk;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One way to write an edit, not yet compiled.
 *
 * @param imports the last in the file first
 */
record Draft(SourceText source, Rewrite change, List<Rewrite> imports) {
  private static final char UNDECODABLE = '\ufffd';

  /** The whole file. */
  String text() {
    return withImports(change.applyTo(source.whole()));
  }

  /** From the first changed line to the last. */
  Hunk hunk() {
    return Hunk.between(source.whole(), text());
  }

  /**
   * Empty where a changed line holds a secret, or bytes that could not be written back.
   *
   * @param path from the root of the repository
   */
  Optional<String> diff(String path, UnaryOperator<String> mask) {
    Hunk code = Hunk.between(source.whole(), change.applyTo(source.whole()));
    Hunk head = Hunk.between(source.whole(), withImports(source.whole()));
    IntPredicate hidden = line -> !canShow(code.before().get(line), mask);
    List<Hunk> hunks =
        imports.isEmpty() || !head.endsWellBefore(code) ? List.of(hunk()) : List.of(head, code);
    boolean showable =
        hunks.stream()
            .allMatch(
                hunk ->
                    IntStream.range(hunk.start(), hunk.end()).noneMatch(hidden)
                        && hunk.added().stream().allMatch(line -> canShow(line, mask)));
    return showable ? Optional.of(Hunk.diff(path, hunks, hidden)) : Optional.empty();
  }

  /** Whether code on a line of the old file may now run otherwise. */
  boolean mayAffect(int line) {
    return change.shared()
        || (line >= source.lineAt(change.start())
            && line <= source.lineAt(Math.max(change.start(), change.end() - 1)));
  }

  private static boolean canShow(String line, UnaryOperator<String> mask) {
    return line.indexOf(UNDECODABLE) < 0 && mask.apply(line).equals(line);
  }

  private String withImports(String file) {
    String text = file;
    for (Rewrite each : imports) {
      text = each.applyTo(text);
    }
    return text;
  }
}
