package io.github.pitestfl.bench.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The ranks that other localizers gave the corpus's faults: {@code peer-ranks.csv}. */
public final class Peers {
  private Peers() {}

  /** By tool, then by case. A tool has no entry for a case on which it could not run. */
  public static Map<String, Map<String, Ranks>> ranks() throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    Map<String, Map<String, Ranks>> ranks = new TreeMap<>();
    try (CSVParser rows =
        CSVParser.parse(Peers.class.getResource("peer-ranks.csv"), UTF_8, format)) {
      for (CSVRecord row : rows) {
        ranks
            .computeIfAbsent(row.get("tool"), tool -> new HashMap<>())
            .put(row.get("case"), new Ranks(rank(row.get("rank")), rank(row.get("methodRank"))));
      }
    }
    return ranks;
  }

  private static int rank(String cell) {
    return cell.isEmpty() ? Ranks.UNRANKED : Integer.parseInt(cell);
  }
}
