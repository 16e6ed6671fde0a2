package io.github.pitestfl.bench.generate;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.variant.Variant;
import java.util.List;

/** A chosen variant, with its ground truth and its diff from the original. */
record Bug(Variant variant, Outcome outcome, Fault fault, List<String> diff) {
  private static final int CONTEXT_LINES = 3;

  static List<String> diff(String original, Variant variant) {
    List<String> before = original.lines().toList();
    return UnifiedDiffUtils.generateUnifiedDiff(
        "a/" + variant.file(),
        "b/" + variant.file(),
        before,
        DiffUtils.diff(before, variant.text().lines().toList()),
        CONTEXT_LINES);
  }
}
