package io.github.pitestfl.bench.accuracy;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.maven.Usage;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the {@code accuracy} command keeps of one case, in {@code OUT/<id>}. */
record SavedCase(Path folder, Fault fault) {
  static final String EVIDENCE = EvidenceFile.NAME;
  static final String RANKING = "ranking.json";
  static final String COST = "cost.json";

  /**
   * @param test {@code mvn test} on the same compiled project, where it was timed
   * @param settings tells apart runs of different plugin builds or options
   */
  record Cost(Usage localizer, @Nullable Usage test, String settings) {}

  /** The cases in the folder that were run to their end, well or badly. */
  static List<SavedCase> in(Path out, List<String> only) throws IOException {
    List<SavedCase> cases = new ArrayList<>();
    for (Path folder : Selection.folders(out, COST, only)) {
      cases.add(new SavedCase(folder, Fault.read(folder)));
    }
    return cases;
  }

  String id() {
    return folder.getFileName().toString();
  }

  boolean hasRanking() {
    return Stream.of(COST, EVIDENCE, RANKING).map(folder::resolve).allMatch(Files::exists);
  }

  Cost cost() throws IOException {
    return Json.read(folder.resolve(COST), Cost.class);
  }

  Evidence evidence() {
    try {
      return EvidenceFile.read(folder.resolve(EVIDENCE));
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
  }
}
