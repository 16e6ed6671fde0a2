package io.github.pitestfl.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.rank.Clue;
import io.github.pitestfl.rank.Ranker;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * Why a case ranks as it does: the failures, and the clues of the leading lines and of the faulty
 * ones.
 */
record Explanation(Example example, int top) {
  private static final int TESTS_SHOWN = 3;
  private static final int MESSAGE_LENGTH = 200;

  @Override
  public String toString() {
    Fault fault = example.fault();
    List<String> lines = new ArrayList<>();
    lines.add(
        example.id()
            + ": "
            + (fault.omission() ? "omission at " : "fault at ")
            + fault.file()
            + " "
            + fault.faultyLines());
    List<Ranking.Group> groups = Ranker.rank(example.evidence()).groups();
    for (int i = 0; i < groups.size(); i++) {
      Ranking.Group group = groups.get(i);
      lines.add(
          "Group "
              + (i + 1)
              + ": "
              + group.tests().size()
              + " failing tests, "
              + group.items().size()
              + " sites");
      group.tests().stream().limit(TESTS_SHOWN).map(this::failure).forEach(lines::add);
      for (int place = 0; place < group.items().size(); place++) {
        Suspect suspect = group.items().get(place);
        if (place < top || example.isFaulty(suspect.site())) {
          lines.addAll(
              describe(
                  suspect, requireNonNull(example.groups().get(i).sites().get(suspect.site()))));
        }
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private String failure(int index) {
    TestCase test = example.evidence().tests().get(index);
    Failure failure = test.failure();
    String how =
        failure == null ? test.verdict().name() : failure.type() + ": " + failure.message();
    return "  "
        + test.id()
        + ": "
        + StringUtils.abbreviate(StringUtils.normalizeSpace(how), MESSAGE_LENGTH);
  }

  private List<String> describe(Suspect suspect, Map<Clue, Double> clues) {
    Evidence evidence = example.evidence();
    Site site = evidence.sites().get(suspect.site());
    List<Mutant> mutants =
        evidence.mutants().stream().filter(mutant -> mutant.site() == suspect.site()).toList();
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s%4d  %.3f  %s  %s  %d mutants",
            example.isFaulty(suspect.site()) ? "FAULT" : "     ",
            suspect.rank(),
            suspect.score(),
            Path.of(site.file()).getFileName() + ":" + site.line(),
            site.method() == null ? site.key() : StringUtils.substringBefore(site.method(), '('),
            mutants.size()));
    String indent = " ".repeat(11);
    lines.add(
        indent
            + new TreeMap<>(clues)
                .entrySet().stream()
                    .map(clue -> clue.getKey() + "=" + Table.decimal(clue.getValue(), 2))
                    .collect(joining(" ")));
    if (suspect.bestMutant() != null) {
      Mutant best = evidence.mutants().get(suspect.bestMutant());
      lines.add(
          indent
              + String.format(
                  Locale.ROOT,
                  "%s: fixes %d, breaks %d, run on %d of %d tests",
                  best.edit().description(),
                  best.tests(Change.FIXED).size(),
                  best.tests(Change.BROKE).size(),
                  best.testsRun(),
                  evidence.testsReaching(best).size()));
    }
    return lines;
  }
}
