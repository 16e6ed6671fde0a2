package io.github.pitestfl.bench.generate;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.variant.Variant;
import java.io.IOException;
import java.util.List;

/** A chosen variant, with its ground truth and its diff from the original. */
record Bug(Variant variant, Grade grade, Fault fault, List<String> diff) {
  private static final int CONTEXT_LINES = 3;
  private static final int ID_DIGITS = 8;

  static Bug of(Examination chosen, Original original) throws IOException {
    Variant variant = chosen.variant();
    String subject = original.pom().getArtifactId();
    String id = subject + "-" + variant.hash().substring(0, ID_DIGITS);
    List<String> before = original.text(variant.file()).orElseThrow().lines().toList();
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + variant.file(),
            "b/" + variant.file(),
            before,
            DiffUtils.diff(before, variant.text().lines().toList()),
            CONTEXT_LINES);
    return new Bug(
        variant,
        chosen.grade(),
        GroundTruth.of(id, subject, variant, chosen.classes().values(), chosen.failingTests()),
        diff);
  }
}
