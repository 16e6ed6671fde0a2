package io.github.pitestfl.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.speed.StockMatrix.Row;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;

/** Those of PIT's mutants that each have their own counterpart among ours. */
record MatchedMutants(List<Row> rows) {
  /** By name, since it cannot be loaded without PIT. */
  private static final String FILTER = MatchedMutants.class.getPackageName() + ".ListedMutants";

  private static final String SERVICE =
      "META-INF/services/org.pitest.mutationtest.build.MutationInterceptorFactory";

  static MatchedMutants of(Evidence evidence, List<Row> all) {
    Counterparts counterparts = new Counterparts(evidence);
    Set<Mutant> taken = new HashSet<>();
    List<Row> rows =
        all.stream().filter(row -> counterparts.of(row).filter(taken::add).isPresent()).toList();
    if (rows.isEmpty()) {
      throw new Refusal("none of PIT's mutants is in code that a failing test runs");
    }
    return new MatchedMutants(rows);
  }

  static String targetClasses(Stream<String> names) {
    return names.distinct().collect(joining(",", "-DtargetClasses=", ""));
  }

  /**
   * Spares PIT the other classes. It gives each class to one thread, so a class with more than a
   * unit's share of the mutants is split.
   */
  List<String> options(int units) {
    return List.of(
        targetClasses(rows.stream().map(Row::className)),
        "-DmutationUnitSize=" + ((rows.size() - 1) / units + 1));
  }

  /** Writes the plugin that keeps PIT to these mutants. */
  void writeFilter(Path jar) throws IOException {
    String classFile = FILTER.replace('.', '/') + ".class";
    String list =
        rows.stream()
            .map(
                row ->
                    ListedMutants.LINE.formatted(
                        row.className(), row.method(), row.index(), row.mutator()))
            .collect(joining("\n"));
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      add(out, classFile, IOUtils.resourceToByteArray("/" + classFile));
      add(out, SERVICE, FILTER.getBytes(UTF_8));
      add(out, ListedMutants.LIST, list.getBytes(UTF_8));
    }
  }

  private static void add(ZipOutputStream out, String name, byte[] content) throws IOException {
    out.putNextEntry(new ZipEntry(name));
    out.write(content);
  }
}
