package io.github.pitestfl.config;

import io.github.pitestfl.source.Hunk;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A mutant as an edit of its source file, with a diff that shows no secret. */
record KeyPatch(Hunk hunk, String diff) {
  /** Empty where a changed line holds a secret, as one line of XML or flow-style YAML can. */
  static Optional<KeyPatch> of(Document source, String edited, String path, Secrets secrets) {
    Hunk hunk = Hunk.between(source.text(), edited);
    BitSet secretLines = new BitSet();
    for (Entry entry : source.entries()) {
      if (secrets.shows(entry)) {
        secretLines.set(
            source.lineAt(entry.literal().start()) - 1, source.lineAt(entry.literal().end()));
      }
    }
    IntPredicate hidden = line -> secretLines.get(line) || secrets.isIn(hunk.before().get(line));
    boolean showsSecret = IntStream.range(hunk.start(), hunk.end()).anyMatch(hidden);
    return showsSecret
        ? Optional.empty()
        : Optional.of(new KeyPatch(hunk, hunk.diff(path, hidden)));
  }
}
